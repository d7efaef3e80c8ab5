// The one loop behind every door: test, crosscheck, sweep, minimize, recheck, the page, a user's
// test program and a campaign.
#pragma once

#include <map>

#include "harness/findings/finding.hpp"
#include "harness/search/budget.hpp"
#include "harness/search/sources/source.hpp"
#include "harness/subjects/batching.hpp"
#include "support/in_order.hpp"

namespace pincheck {

struct SourceTally {
  std::string name;
  Tally tally;
  Seconds time{0};
  bool is_used_up = false;
  // Boards that the subject was too slow for.
  std::uint64_t skipped_boards = 0;
  std::string_view property;
  // Its failure stopped the search.
  bool has_failed = false;
};

// An earlier finding that cannot be called fixed, though its own input did not fail this time.
struct OpenFinding {
  std::string folder;
  Cause cause;
  // What it was, and why it is still open.
  std::string summary;
};

struct SearchResult {
  std::vector<Finding> findings;
  std::vector<OpenFinding> still_open;
  // Why the lack of a finding would be no pass; completes a sentence about the subject.
  std::optional<Sentence> no_verdict;
  // The only reason for that is the lack of time.
  bool has_tried_too_little = false;
  // Even if the failure was known, and so has no finding.
  bool has_failed = false;
  // The last such failure, after the name of its fault.
  std::optional<std::pair<std::string, FailingInput>> known_failure;
  // How many of them each fault has had; and how many gave no answer, and so are in no tally.
  std::map<std::string, std::uint64_t> known_hits;
  std::uint64_t known_breakdowns = 0;
  // Up to the first finding; the same for any number of jobs.
  Tally tally;
  // Of the sources whose build the subject has.
  std::vector<SourceTally> sources;
  // Without the investigations.
  Seconds time{0};

  bool has_passed() const;
  std::size_t open_findings() const { return findings.size() + still_open.size(); }
  std::uint64_t skipped_boards() const;

  // Turns a pass into no verdict if it rests on fewer boards, or on none from some source.
  void require(std::uint64_t boards);
  // The same if boards were excused, and fewer than those were not.
  void require_unexcused(std::uint64_t boards);
};

// Gives each source turns in proportion to its weight, confirms what fails and investigates it.
// Turns run on any thread, but are planned and taken in by the caller's, in one fixed order.
class Search {
 public:
  Search(std::span<Source> sources, Subject& subject, const Budget& budget);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  ~Search() { is_cancelled_ = true; }

  // Goes on until that share of its time has passed, and may leave turns under way. False once a
  // failure has stopped it.
  bool advance_to(double share);

  // A confirmed failure that has yet to be investigated.
  const std::optional<FailingInput>& failure() const { return failing_; }
  const SearchResult& so_far() const { return result_; }

  // For whoever investigates failures in its place. After the first it goes on, and knows the
  // failure as that fault's. The second gives the flaw of format that it has held back, if any.
  void put_failure_down_to(const KnownFault& fault);
  std::optional<FailingInput> take_format_flaw() { return std::exchange(format_flaw_, {}); }

  // Does the rest. On an interrupt it gives what it has.
  SearchResult finish();

 private:
  // A source, and how far it has got.
  struct Account {
    Source& source;
    SourceTally total{.name = source.name, .property = source.property};
    Seconds charged{0};
    int turns = 0;
    int turns_under_way = 0;
    bool has_dropped_a_turn = false;
    bool is_over = false;
    bool applies = true;
  };

  struct Job {
    Account* account = nullptr;
    Subject* subject = nullptr;
    // It runs in the subject's place, if there is one.
    std::unique_ptr<Subject> fork;
    Task task;
    // A turn that was planned ahead is dropped if it has not begun by then.
    Deadline last_start;
    // Nothing if it was dropped.
    std::optional<TaskResult> result;
    Seconds time{0};
    Seconds work{0};
  };

  Seconds elapsed() const { return timer_.elapsed() - investigating_; }
  bool is_stopped() const { return failing_ || (result_.has_failed && !budget_.keeps_going); }

  // search.cpp deals out the turns.
  void run_jobs(Seconds until);
  std::size_t turns_ahead() const;
  Seconds charged() const;
  bool is_starved() const;
  bool is_owed_a_turn(const Account& account) const;
  Account* next_account();
  bool plan_a_turn();
  Subject* subject_for(Account& account);
  Job work(Job job) const;
  void take_in(Job job);
  void give_no_verdict(Account& account, const Sentence& cause);

  // follow_up.cpp deals with what fails.
  Checked follow_up(Job& job);
  Checked check_the_rest(Job& job, CheckOptions options, Tally& earlier);
  bool counts_as_known(const Board& board, Failure failure);
  void note_format_flaw(Subject& subject, std::span<const Board> cases, FailingInput flaw);
  std::size_t take_failing_cases(const Job& job, FailingInput& failing);
  void prefer_a_plain_failure(FailingInput& failing);
  bool is_known(FailingInput& failing);
  Checked confirm_new(FailingInput failing, bool may_skip, bool doubts_time_outs);
  void know_as(const KnownFault& fault, const Cause& seen);
  void add_finding(Finding finding);
  bool investigate_failure();

  Subject& subject_;
  Budget budget_;
  Timer timer_;
  Deadline overtime_;
  Seconds investigating_{0};
  Seconds scrutinizing_{0};
  std::uint64_t boards_left_;
  std::vector<Account> accounts_;
  std::map<Build, Batching> batching_;
  std::size_t turns_taken_ = 0;
  std::optional<FailingInput> failing_;
  std::optional<FailingInput> format_flaw_;
  bool is_known_to_be_slow_ = false;
  SearchResult result_;
  std::atomic<bool> is_cancelled_ = false;
  // It is last, because its end waits for threads that use the rest.
  InOrder<Job> under_way_;
};

inline SearchResult search(std::span<Source> sources, Subject& subject, const Budget& budget) {
  return Search(sources, subject, budget).finish();
}

}  // namespace pincheck
