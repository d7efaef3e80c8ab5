#include <fmt/format.h>

#include <algorithm>

#include "cli/subject.hpp"
#include "fuzz/campaign/text_triage.hpp"
#include "harness/findings/report/finding_folder.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "support/guardian.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

using fuzz::CampaignFolder;
using enum Rechecked::State;

// A finding's folder or a board file, and what came of it.
struct Item {
  fs::path path;
  bool is_finding = false;
  std::string subject;
  Rechecked now;
  bool is_reopened = false;

  std::string message() const {
    if (!now.finding) return now.reason;
    return now.reason + (now.reason.empty() ? "" : " ") + headline_of(*now.finding).english();
  }
};

std::vector<Item> items_of(const fs::path& path) {
  std::error_code unreadable;
  if (path != "-" && !fs::exists(path, unreadable))
    throw UsageError("cannot read " + path.string() + ": there is no such file or folder");
  if (!fs::is_directory(path, unreadable)) return {{path}};
  if (is_finding_folder(path)) return {{path, true}};
  const bool is_campaign = CampaignFolder::is_campaign(path);
  // Opening it refuses a format that is too new.
  if (is_campaign) CampaignFolder::open(path);
  std::vector<Item> items;
  for (const fs::path& folder : folders_in(is_campaign ? path / "findings" : path)) {
    if (is_finding_folder(folder)) items.push_back({folder, true});
  }
  if (!items.empty() || is_campaign) return items;
  for (const fs::path& file : kept_files_in(path)) items.push_back({file});
  // A wrong path must not pass for "all fixed".
  const auto is_of_a_pass = [](const fs::path& entry) {
    return entry.filename() == worst_cases_folder;
  };
  if (items.empty() && !std::ranges::all_of(entries_of(path), is_of_a_pass))
    throw UsageError(path.string() + " holds no finding and no board file");
  return items;
}

std::optional<CampaignFolder> campaign_of(const fs::path& finding) {
  const fs::path findings = fs::canonical(finding).parent_path();
  if (findings.filename() != "findings" || !CampaignFolder::is_campaign(findings.parent_path()))
    return std::nullopt;
  return CampaignFolder::open(findings.parent_path());
}

std::optional<NamedSubject> built_in_named(const std::string& name) {
  if (name == NamedSubject{}.name()) return NamedSubject{};
  for (const Fault& fault : fault_catalogue()) {
    if (name == NamedSubject{.fault = fault.name}.name()) return {{.fault = fault.name}};
  }
  return std::nullopt;
}

class Rechecker {
 public:
  explicit Rechecker(const Options& options) : options_(options) {
    if (const std::optional<NamedSubject> subject = subject_named_by(options))
      named_ = &ready(*subject);
  }

  void run(Item& item) {
    try {
      item.is_finding ? run_finding(item) : run_board_file(item);
    } catch (const Damaged& damage) {
      item.now.reason = fmt::format("It is damaged: {}.", damage.what());
    }
  }

 private:
  static inline const Budget unexplained{.minimizing = std::nullopt};

  void run_board_file(Item& item) {
    const ReadySubject& tested = named_ != nullptr ? *named_ : ready({});
    Subject& subject = tested.with_old_faults();
    item.subject = subject.traits().name;
    const GivenFile given = read_board_file(item.path, corpus_form_for(tested.named()));
    item.now = pincheck::recheck(subject, given.cases, unexplained, given.layout());
    if (item.now.finding) item.now.finding->origin = tested.origin();
    if (item.now.state == fixed) warn_if_only_the_text_fails(subject, given);
  }

  void run_finding(Item& item) {
    StoredFinding stored = read_finding(item.path);
    const std::optional<CampaignFolder> campaign = campaign_of(item.path);
    bool is_its_own = true;
    if (stored.subject == fuzz::reader_subject) {
      item.subject = stored.subject;
      item.now = recheck_text(reader_target(), stored);
    } else if (const ReadySubject* tested = subject_for(stored, campaign)) {
      const Origin& origin = tested->origin();
      item.subject = tested->subject().traits().name;
      // Whether a finding is fixed does not depend on what a baseline gets wrong.
      item.now = pincheck::recheck(tested->with_old_faults(), origin, stored, unexplained);
      if (item.now.finding) item.now.finding->origin = origin;
      // A campaign knows its subject by its name, wherever that has moved to.
      is_its_own = stored.is_of(item.subject, origin) ||
                   ((campaign || named_ == nullptr) && item.subject == stored.subject &&
                    !options_.maximum_only);
    } else {
      item.now.reason = fmt::format("It is a finding in {}; name that subject.", stored.subject);
    }
    // What another subject does says nothing about the one in which it was found.
    if (is_its_own) {
      mark(stored, item.now);
    } else if (item.now.state == fixed) {
      item.now.reason =
          fmt::format("{} passes, but the finding is of another subject, {}, and keeps its state.",
                      item.subject, stored.subject);
    }
    item.is_reopened = is_its_own && stored.state.is_reopened();
  }

  static void mark(StoredFinding& stored, const Rechecked& now) try {
    record(stored, now);
  } catch (const std::system_error& error) {
    warn(error.what());
  }

  // Null if the finding is in a campaign that has gone over to another subject.
  const ReadySubject* subject_for(const StoredFinding& stored,
                                  const std::optional<CampaignFolder>& campaign) {
    if (named_ != nullptr) return named_;
    if (const std::optional<NamedSubject> built_in = built_in_named(stored.subject))
      return &ready(*built_in);
    const std::optional<NamedSubject> recorded =
        campaign ? recorded_subject(*campaign) : std::nullopt;
    if (!recorded) {
      throw UsageError(
          fmt::format("{} is a finding in {}, which you must name: add its SOURCE, --target FILE, "
                      "or -- COMMAND",
                      stored.folder.string(), stored.subject));
    }
    return recorded->name() == stored.subject ? &ready(*recorded) : nullptr;
  }

  const ReadySubject& ready(const NamedSubject& subject) {
    if (const auto found = ready_.find(subject.words()); found != ready_.end())
      return found->second;
    ReadySubject made(subject, options_, baseline_for(subject, options_));
    made.add_sanitized_build();
    return ready_.emplace(subject.words(), std::move(made)).first->second;
  }

  const Options& options_;
  std::map<Words, ReadySubject> ready_;
  const ReadySubject* named_ = nullptr;
};

std::string describe(const Item& item, bool is_alone) {
  const std::string state =
      item.is_reopened && item.now.state == open ? "reopened" : item.now.name();
  const std::string line = fmt::format(
      "{:<10}{}\n", state, item.path == "-" ? "standard input" : printable(item.path.string()));
  if (is_alone && item.now.finding && item.now.reason.empty()) {
    return line + '\n' + summarize(*item.now.finding, terminal_style()) + '\n';
  }
  return item.message().empty() ? line : line + "  " + printable(item.message()) + '\n';
}

TestCase test_of(const Item& item) {
  using Outcome = TestCase::Outcome;
  if (item.now.finding) return failing_test(item.path, *item.now.finding);
  if (item.now.state != open)
    return {item.path, item.now.state == fixed ? Outcome::passed : Outcome::undecided,
            item.message()};
  return {item.path, Outcome::failed, item.message(), read_finding(item.path).cause};
}

}  // namespace

ExitCode recheck(const Options& options) {
  std::vector<Item> items;
  for (const std::string& path : options.paths)
    std::ranges::move(items_of(path), std::back_inserter(items));

  const Timer timer;
  const Guardian guardian;
  Rechecker rechecker(options);
  Json listed = Json::array();
  std::vector<TestCase> tests;
  for (Item& item : items) {
    try {
      rechecker.run(item);
    } catch (const Interrupted&) {
      // What has been found open must still be reported.
      tests.push_back({item.path, TestCase::Outcome::interrupted});
      break;
    }
    if (!options.json) print(describe(item, items.size() == 1));
    tests.push_back(test_of(item));
    listed.push_back({{"folder", item.path.string()},
                      {"state", item.now.name()},
                      {"reopened", item.is_reopened},
                      {"subject", item.subject},
                      {"summary", item.message()}});
  }

  const auto count = [&](Rechecked::State state) {
    return std::ranges::count(items, state, [](const Item& item) { return item.now.state; });
  };
  const std::string others =
      count(undecided) > 0 ? fmt::format(", {} undecided", count(undecided)) : "";
  return publish(options,
                 {.tests = std::move(tests),
                  .time = timer.elapsed(),
                  .text = fmt::format("{} open, {} fixed{}.\n", count(open), count(fixed), others),
                  .details = {{"open", count(open)},
                              {"fixed", count(fixed)},
                              {"undecided", count(undecided)},
                              {"findings", listed}}});
}

}  // namespace pincheck::cli
