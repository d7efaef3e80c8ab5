// What was tested, with the gaps marked: by a sign as well as by colour.
#include "fuzz/campaign/report/sections.hpp"
#include "harness/findings/report/report.hpp"

namespace pincheck::fuzz {
namespace {

Html cell(bool is_reached) {
  return is_reached ? tag("td", "reached", "✓") : tag("td", "gap", "✗ never");
}

Html row_of(std::initializer_list<std::string> headings) {
  Html cells;
  for (const std::string& heading : headings) cells += tag("th", heading);
  return tag("tr", cells);
}

Html sizes_of(const Reach& reach) {
  Html sizes;
  for (int size = judge_min_size; size <= judge_max_size; ++size) {
    const std::bitset<9>& places = reach.places_at(size);
    const std::string number = std::to_string(size);
    sizes += places.all()   ? tag("li", "reached", number)
             : places.any() ? tag("li", "partly", number + "?")
                            : tag("li", "gap", "✗" + number);
  }
  return tag("h3", "Sizes") + tag("ul", "cells", sizes) +
         tag("p", "aside",
             "? marks a size at which some wall or corner never decided an answer, and ✗ one that "
             "was never met.");
}

Html lengths_of(const Extent& extent) {
  Html lengths;
  for (int power = 0; 1 << power <= most_possible_steps; ++power) {
    const std::string from = grouped(1 << power) + '+';
    lengths += extent.lengths[power] ? tag("li", "reached", from) : tag("li", "gap", "✗" + from);
  }
  return tag("h3", "Lengths of games, in steps") + tag("ul", "cells wide", lengths);
}

Html endings_of(const Reach& reach) {
  Html table = row_of({"A game that", "Any", grouped(long_game_score) + " points or more",
                       "The same, through wormholes"});
  for (const Finish finish : all_finishes) {
    const std::bitset<3>& seen = reach.games_with(finish);
    table += tag("tr", tag("th", in_words(finish).english()) + cell(seen[0]) + cell(seen[1]) +
                           cell(seen[2]));
  }
  return tag("h3", "Endings") + tag("table", table);
}

// The events come in fours, one for each heading.
Html events_of(const Extent& extent) {
  Html headings = tag("th", "The ball meets");
  for (const Heading heading : all_headings) headings += tag("th", std::string(name_of(heading)));
  Html table = tag("tr", headings);
  for (int first = 0; first < rule_event_count; first += all_headings.size()) {
    Html cells = tag("th", std::string(before(name_of_event(first), " heading")));
    for (int id = first; id < first + all_headings.size(); ++id) cells += cell(extent.events[id]);
    table += tag("tr", cells);
  }
  return tag("h3", "Rule events") + tag("table", table);
}

Html games_of(const Extent& extent) {
  Html parts =
      tag("p", "aside",
          "These count the games that decided a right answer, since the subject last changed.");
  for (const std::string& sentence : in_english(covered_by(extent.reach)))
    parts += tag("p", sentence);
  Html never;
  for (const std::string& phrase : in_english(extent.reach.never_reached()))
    never += tag("li", phrase);
  if (!never.markup().empty()) parts += tag("h3", "Never reached") + tag("ul", never);
  return parts + sizes_of(extent.reach) + lengths_of(extent) + endings_of(extent.reach) +
         events_of(extent);
}

Html lines_of(const LineCoverage& coverage) {
  Html parts = tag("h3", "The subject's lines");
  for (const FileCoverage& file : coverage.files) {
    parts +=
        tag("p", fmt::format("{}: the corpus runs {} of {}{}", file.name,
                             grouped(file.lines - file.missed.size()), counted(file.lines, "line"),
                             file.missed.empty() ? "." : ", but not these:"));
    std::string missed;
    for (const auto& [number, text] : file.missed)
      missed += fmt::format("{:>5}  {}\n", number, text);
    if (!missed.empty()) parts += tag("pre", "gap", missed);
  }
  for (const std::string& note : coverage.notes) parts += tag("p", note);
  return parts;
}

}  // namespace

Html tested_section(const Status& status, const LineCoverage& lines) {
  return (status.tested ? games_of(*status.tested) : tag("p", "No run has recorded its games.")) +
         lines_of(lines);
}

}  // namespace pincheck::fuzz
