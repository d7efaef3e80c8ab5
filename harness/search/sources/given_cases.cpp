#include "harness/search/sources/given_cases.hpp"

#include <algorithm>

namespace pincheck {
namespace {

// A subject whose every input is written in another layout than usual.
class Rewritten : public Decorator {
 public:
  Rewritten(Subject& subject, const Layout& layout) : Decorator(subject), layout_(layout) {}

  Run run(std::span<const Board> cases, const Limits& limits) override {
    Limits rewriting = limits;
    rewriting.write = [&](std::span<const Board> some) { return to_text(some, layout_); };
    return Decorator::run(cases, rewriting);
  }

 private:
  Layout layout_;
};

SearchResult run_on_each_build(Subject& subject, const Input& cases, const Budget& budget,
                               Build blamed) {
  std::vector<Source> sources = given_cases(cases, blamed);
  SearchResult result = search(sources, subject, budget);
  // The other builds saw the same boards.
  result.sources.resize(1);
  result.tally = result.sources[0].tally;
  return result;
}

}  // namespace

SearchResult test_given_cases(Subject& subject, const Input& input, const Budget& budget,
                              const Layout& layout, Build blamed) {
  Input defined = input;
  std::erase_if(defined, [&](const Board& board) {
    return subject.traits().domain.is_legal_only && board.is_full();
  });
  if (defined.empty()) return {.no_verdict = say("undecided.full-board")};
  SearchResult result = run_on_each_build(subject, defined, budget, blamed);
  if (result.has_passed() && subject.traits().reads_files() && layout != Layout{}) {
    Rewritten as_given(subject, layout);
    result = run_on_each_build(as_given, defined, budget, blamed);
    for (Finding& finding : result.findings) {
      finding.layout = layout;
      finding.remarks.push_back(say("remark.spaces"));
    }
  }
  for (Finding& finding : result.findings) {
    if (!finding.has_turned_up) finding.original = input;
  }
  return result;
}

}  // namespace pincheck
