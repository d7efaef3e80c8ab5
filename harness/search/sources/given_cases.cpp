#include "harness/search/sources/given_cases.hpp"

#include <algorithm>

namespace pincheck {
namespace {

// A subject whose every input is written in another way than usual.
class Rewritten : public Decorator {
 public:
  Rewritten(Subject& subject, decltype(Limits::write) write)
      : Decorator(subject), write_(std::move(write)) {}

  Run run(std::span<const Board> cases, const Limits& limits) override {
    Limits rewriting = limits;
    rewriting.write = write_;
    return Decorator::run(cases, rewriting);
  }

 private:
  decltype(Limits::write) write_;
};

SearchResult run_on_each_build(Subject& subject, const Input& cases, const Budget& budget) {
  std::vector<Source> sources = given_cases(cases);
  SearchResult result = search(sources, subject, budget);
  // The other builds saw the same boards.
  result.sources.resize(1);
  result.tally = result.sources[0].tally;
  return result;
}

}  // namespace

SearchResult test_given_cases(Subject& subject, const Input& input, const Budget& budget,
                              const Layout& layout) {
  Input defined = input;
  std::erase_if(defined, [&](const Board& board) {
    return subject.traits().domain.is_legal_only && board.is_full();
  });
  if (defined.empty()) return {.no_verdict = say("undecided.full-board")};
  SearchResult result = run_on_each_build(subject, defined, budget);
  if (result.has_passed() && subject.traits().reads_files() && layout != Layout{}) {
    Rewritten as_given(subject,
                       [&](std::span<const Board> cases) { return to_text(cases, layout); });
    result = run_on_each_build(as_given, defined, budget);
    for (Finding& finding : result.findings) {
      finding.layout = layout;
      finding.remarks.push_back(say("remark.spaces"));
    }
  }
  for (Finding& finding : result.findings) finding.original = input;
  return result;
}

std::optional<Failure> failure_on_text(Subject& subject, const Input& cases,
                                       const std::string& text, const Deadline& deadline) {
  Rewritten verbatim(subject, [&](std::span<const Board>) { return text; });
  const Verdict verdict =
      check(verbatim, cases, {.limits = {.deadline = deadline, .is_patient = true}}).verdict;
  if (failure_in(verdict) == nullptr ||
      !is_pass(check(subject, cases, {.limits = {deadline}}).verdict))
    return std::nullopt;
  return *failure_in(verdict);
}

}  // namespace pincheck
