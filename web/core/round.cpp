// The page's door onto rounds/, for a solution that its visitor runs by hand.
#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"
#include "web/core/host.hpp"
#include "web/core/rounds/rounds.hpp"
#include "web/core/view.hpp"

namespace pincheck::web {
namespace {

Json assessment_view(const Assessment& assessment) {
  Json cases = Json::array();
  for (const CaseResult& one : assessment.cases)
    cases.push_back({{"answer", one.answer}, {"given", or_null(one.given)}});
  return {{"cases", cases},
          {"stoppedAt", or_null(assessment.stopped_at)},
          {"finding", assessment.finding ? view_of(*assessment.finding) : Json()},
          {"remarks", assessment.remarks}};
}

}  // namespace

// Without an output, it starts over.
Json play_round(const Json& request) {
  static std::optional<Rounds> rounds;
  Json assessment;
  if (request.contains("output")) {
    const Whole whole = request.value("isWhole", false) ? Whole::confirmed : Whole::unknown;
    assessment = assessment_view(rounds.value().take(request["output"].get<std::string>(), whole));
  } else {
    rounds.emplace(Suites{read_cases(read_file("/suite/input.txt")),
                          read_cases(read_file("/suite/small-input.txt"))});
  }
  const Input& next = rounds->cases();
  return {{"assessment", assessment}, {"input", next.empty() ? Json() : Json(to_text(next))}};
}

}  // namespace pincheck::web
