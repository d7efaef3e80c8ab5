// `pincheck test` for a solution that runs in the page.
#include "board/text/writer.hpp"
#include "explain/explain.hpp"
#include "harness/findings/store.hpp"
#include "harness/search/sources/stages.hpp"
#include "solutions/dialect.hpp"
#include "solutions/tester.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "web/core/host.hpp"
#include "web/core/in_browser.hpp"
#include "web/core/view.hpp"
#include "web/core/widening.hpp"

namespace pincheck::web {
namespace {

// Somebody is waiting. The work is enough to prove a board of up to three pieces smallest in C.
constexpr Seconds work_for_minimizing{1.5};
constexpr Seconds time_for_minimizing{45};
constexpr Seconds time_with_a_format_flaw{3};

std::unique_ptr<Solution> built(const std::string& name, const std::string& text) {
  return std::make_unique<Solution>(fs::path("/visitor") / fs::path(name).filename(), "/runtime",
                                    text, Deadline{});
}

// Pasted text has no file name to tell C from C++.
std::unique_ptr<Solution> solution_of(const Json& request) {
  const std::string text = request.at("text");
  if (request.at("name").is_string()) return built(request["name"], text);
  if (request.at("language") == "python") return built("solution.py", text);
  try {
    return built("solution.cpp", text);
  } catch (const UsageError&) {
    if (is_cpp(tokens_of(text))) throw;
    const std::exception_ptr as_cpp = std::current_exception();
    try {
      return built("solution.c", text);
    } catch (const UsageError&) {
      std::rethrow_exception(as_cpp);
    }
  }
}

Budget budget_of(Seconds time) {
  Budget budget{.time = time,
                .time_with_a_format_flaw = time_with_a_format_flaw,
                .minimizing = time_for_minimizing,
                .minimizing_work = work_for_minimizing,
                .may_change_kind = true};
  // The page keeps the best so far, so that Stop does not lose the failure, until the search goes
  // on.
  const auto last = std::make_shared<Input>();
  budget.on_search = [=](std::string_view, std::uint64_t boards) {
    last->clear();
    ask_host({{"job", "searching"}, {"boards", boards}});
  };
  budget.on_minimize = [=](const Input& best, std::uint64_t, std::string_view) {
    if (best == *last) return;
    *last = best;
    const Board& largest = *std::ranges::max_element(best, {}, &Board::size);
    ask_host({{"job", "minimizing"},
              {"input", to_text(best)},
              {"size", largest.size()},
              {"pieces", largest.piece_count()}});
  };
  budget.deadline = Deadline(budget.in_all());
  return budget;
}

Json most_memory_in(const Records& records) {
  const auto& [bytes, board] = records.most_memory();
  if (!board) return {};
  return {
      {"input", to_text({board.get(), 1})},
      {"remark", say("check.most-memory", in_megabytes(bytes), in_megabytes(judge_memory_bytes))}};
}

Json outcome_without_finding(const SearchResult& result, const Records& records,
                             const Solution& solution, InBrowser& subject) {
  const std::string& name = subject.traits().name;
  Sentences remarks = solution.remarks(true);
  Sentences notes;
  Sentence headline = say(result.no_verdict ? "headline.too-little" : "headline.passed", name,
                          grouped(result.tally.boards));
  if (result.no_verdict && !result.has_tried_too_little) {
    headline = say("headline.no-verdict", name, *result.no_verdict);
  } else {
    if (const auto warning = warning_of_stray_spaces(subject)) remarks.push_back(*warning);
    if (result.skipped_boards() > 0)
      remarks.push_back(say(subject.was_too_deep() ? "remark.too-deep" : "remark.too-slow",
                            grouped(result.skipped_boards())));
    notes = covered_by(result.tally.reach);
    for (const Sentence& never : result.tally.reach.never_reached())
      notes.push_back(say("reach.never", never));
  }
  const Records::Holder& slowest = records.slowest().board;
  return {{"status", result.no_verdict ? "undecided" : "passed"},
          {"slowest", slowest ? Json(to_text({slowest.get(), 1})) : Json()},
          {"mostMemory", most_memory_in(records)},
          {"headline", headline},
          {"remarks", remarks},
          {"notes", notes}};
}

// A size_t has 64 bits for the judge but 32 here. If the failure goes away with the judge's, it was
// the browser's doing, and this gives the solution to go on with.
std::unique_ptr<Solution> cleared_by_wider_sizes(const Solution& solution,
                                                 const Finding& finding) try {
  const std::string wider = with_64_bit_sizes(solution.text());
  if (wider == solution.text()) return nullptr;
  std::unique_ptr<Solution> second = built(finding.subject, wider);
  return is_pass(check(second->subject(), finding.input).verdict) ? std::move(second) : nullptr;
} catch (const UsageError&) {
  return nullptr;
}

Json check_built(Solution& solution, const Json& request) {
  InBrowser subject(solution.subject(),
                    find_tokens(tokens_of(solution.text()), {"catch"}).has_value());
  const std::uint64_t seed = request.at("seed");
  ask_host({{"job", "searching"}, {"boards", 0}});
  const StagePlan plan{subject.traits().domain, seed, kept_inputs_in("/regressions"),
                       solution.literals()};
  std::vector<Source> stages = all_sources(plan);
  const Budget budget = budget_of(Seconds{request.at("seconds").get<double>()});
  SearchResult result = search(stages, subject, budget);
  result.require(handful_of_boards);
  if (result.findings.empty())
    return outcome_without_finding(result, *plan.records, solution, subject);

  Finding& finding = result.findings[0];
  if (request.at("language") == "native") {
    if (const std::unique_ptr<Solution> second = cleared_by_wider_sizes(solution, finding))
      return check_built(*second, request);
  }
  solution.locate(finding, budget.deadline);
  std::ranges::move(solution.remarks(finding.failure.kind != FailureKind::output_format),
                    std::back_inserter(finding.remarks));
  explain(finding, subject, budget.deadline);
  return {{"status", "failed"}, {"finding", view_of(finding)}};
}

}  // namespace

Json check_solution(const Json& request) { return check_built(*solution_of(request), request); }

}  // namespace pincheck::web
