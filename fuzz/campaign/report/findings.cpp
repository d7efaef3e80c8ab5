// The boards of the page: those of the findings, and the slowest.
#include "board/text/case_reader.hpp"
#include "fuzz/campaign/report/sections.hpp"
#include "fuzz/campaign/report/words.hpp"
#include "harness/findings/report/svg.hpp"
#include "harness/search/oracle.hpp"

namespace pincheck::fuzz {
namespace {

Html input_link(const std::string& name, const std::string& text) {
  return Html::element("a", {{"href", data_address("text/plain", text)}, {"download", name}},
                       "Save " + name);
}

Html article_on(const CountedFinding& listed, bool is_known) {
  const StoredFinding& finding = listed.finding;
  const Html badge = is_known ? tag("span", "badge doubtful", "known")
                              : tag("span", finding.state.is_fixed ? "badge good" : "badge bad",
                                    state_of(finding));
  Html parts = tag("h3", badge + " " + finding.name()) + tag("p", finding.summary) +
               tag("p", "aside", describe(listed.hits) + '.');
  if (const std::optional<std::string> svg = read_if_present(finding.folder / "board.svg"))
    parts += picture(*svg, "The board on which it fails");
  parts += tag("p", "This runs it again, and exits 1 while the fault is there:") +
           tag("pre", finding.replay);
  if (const std::optional<std::string> input = read_if_present(finding.folder / "input.txt"))
    parts += tag("p", input_link("input.txt", *input));
  return tag("article",
             parts + tag("p", "aside", "The whole report is in " + finding.folder.string() + '.'));
}

}  // namespace

Html findings_section(const Status& status) {
  if (status.findings.empty()) return tag("p", "None.");
  Html articles;
  for (const bool is_fixed : {false, true}) {
    for (const CountedFinding& listed : status.findings) {
      if (listed.finding.state.is_fixed == is_fixed)
        articles += article_on(listed, status.is_known(listed.finding));
    }
  }
  return articles;
}

Html slowest_section(const Status& status) try {
  if (!status.slowest) return tag("p", "None has been measured.");
  const Board board = read_cases(status.slowest->input).at(0);
  const Scene scene(board, right_answer(board, true).start);
  Html parts;
  for (const std::string& sentence : status.slowest->timing) parts += tag("p", sentence);
  if (status.slowest->timing.empty()) {
    parts += tag(
        "p",
        fmt::format(
            "The board that made it work most has N = {}. A run that passes times it at its end.",
            board.size()));
  }
  return parts + picture(to_svg({&scene, 1}), "The slowest board") +
         tag("p", input_link("slowest.txt", status.slowest->input));
} catch (const TextError& damage) {
  return tag("p", std::string("Its record is damaged: ") + damage.what());
}

}  // namespace pincheck::fuzz
