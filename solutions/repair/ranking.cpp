#include "solutions/repair/ranking.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace pincheck::repair {
namespace {

// By how much a clue changes an edit's weight. None rules an edit out: a clue can mislead.
constexpr double strongly = 5;
constexpr double somewhat = 2.5;
constexpr double hardly = 0.01;

double for_involvement(const Involvement& involvement) {
  if (!involvement.ran_on_the_failing_input) return hardly;
  // One fault's line runs in every failure, but there may be two faults.
  const double failing = involvement.of_failing;
  return (0.25 + failing * failing) * (1.5 - involvement.of_passing);
}

double for_kind(EditKind kind, const Evidence& evidence) {
  const bool spans_cases = evidence.input.size() > 1;
  const bool is_overrun = evidence.failure.kind == FailureKind::out_of_bounds ||
                          evidence.failure.kind == FailureKind::crash;
  const auto breaks = [&](std::string_view beginning) {
    return std::ranges::any_of(evidence.broken_rules, [&](const std::string& rule) {
      return rule.starts_with(beginning);
    });
  };
  switch (kind) {
    case EditKind::reset:
      return spans_cases ? strongly * strongly : breaks("earlier-") ? 1 : 1 / somewhat;
    case EditKind::order: return spans_cases || is_overrun ? somewhat : 1;
    case EditKind::size: return is_overrun ? strongly : breaks("size") ? 1 : 1 / somewhat;
    case EditKind::table_entry:
      if (spans_cases) return 1 / strongly;
      if (evidence.broken_rules.empty()) return 1;
      return breaks("turn-") ? strongly : 1 / somewhat;
    default: return 1;
  }
}

// A site is "a.c:12", or "a.c:12-20" for a loop.
double for_site(int line, const std::string& site) {
  const std::size_t colon = site.rfind(':');
  if (colon == std::string::npos) return 1;
  const std::size_t dash = site.find('-', colon);
  const int first = std::atoi(&site[colon + 1]);
  if (dash == std::string::npos) return line == first ? somewhat : 1;
  return first <= line && line <= std::atoi(&site[dash + 1]) ? 1.5 : 1;
}

// Reading and printing are seldom wrong in a program whose answers can be read.
double for_input_and_output(const Edit& edit, const Failure& failure) {
  const Node* statement = edit.place->statement();
  if (statement == nullptr || !statement->is({Kind::action, Kind::declaration}) ||
      edit.kind == EditKind::reset)
    return 1;
  const bool prints = contains_any(statement->text, {"print", "cout", "write(", "#"});
  if (failure.kind == FailureKind::output_format) return prints ? strongly * strongly : 1;
  const bool reads =
      contains_any(statement->text, {"scanf", "cin", "input(", "readLine", "nextInt", "nextToken"});
  return prints ? 1 / strongly : reads ? 1 / somewhat : 1;
}

}  // namespace

void rank(std::vector<Edit>& edits, const Syntax& syntax, const Evidence& evidence) {
  for (Edit& edit : edits) {
    edit.weight *= for_involvement(evidence.involvement_of(*edit.place)) *
                   for_kind(edit.kind, evidence) *
                   for_site(line_at(syntax.text, edit.splices[0].begin), evidence.failure.site) *
                   for_input_and_output(edit, evidence.failure);
  }
  std::ranges::stable_sort(edits, std::greater{}, &Edit::weight);
}

}  // namespace pincheck::repair
