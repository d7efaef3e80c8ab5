#include "harness/findings/report/json.hpp"

#include "board/legality.hpp"
#include "board/text/writer.hpp"
#include "harness/findings/cause.hpp"
#include "harness/findings/report/explanation.hpp"
#include "harness/findings/report/matters.hpp"
#include "harness/findings/report/replay.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// Linux takes no single argument over 128 KB, and `bash -c` needs the command as one.
constexpr std::size_t max_argument_bytes = 100'000;

Json to_json(const std::optional<Result>& result) {
  if (!result) return {};
  Json json{{"score", result->score}};
  if (result->ending) json["ending"] = result->ending == Ending::at_start ? "start" : "black-hole";
  return json;
}

Json to_json(const Minimality& minimality) {
  return {{"claim", claim_names[static_cast<std::size_t>(minimality.claim)]},
          {"boards_tried", minimality.boards_tried},
          {"smallest_size", minimality.is_smallest_size}};
}

Json to_json(const Trigger& trigger) {
  return {{"met", names_of(trigger.met)}, {"needed", names_of(trigger.needed)}};
}

Json to_json(const WrongGame& game) {
  return {{"start", pincheck::to_json(game.start)},
          {"how", wrong_game_names[static_cast<std::size_t>(game.how)]}};
}

Json to_json(const RuleReport& report) {
  Json broken = Json::array();
  for (const BrokenRule& rule : report.broken) {
    const bool has_example = !rule.example.empty();
    broken.push_back({{"name", rule.name},
                      {"sentence", rule.sentence.english()},
                      {"input", has_example ? Json(to_text(std::span(rule.example))) : Json()},
                      {"answer", has_example ? Json(rule.answer) : Json()}});
  }
  std::vector<std::string> sound;
  for (const SoundRules& rules : report.sound)
    sound.insert(sound.end(), rules.names.begin(), rules.names.end());
  return {{"broken", broken},
          {"sound", sound},
          {"boards", report.boards},
          {"unexplained", report.unexplained}};
}

Json to_json(const Threshold& threshold) {
  return {{"measure", threshold.measure},
          {"fails_at", threshold.fails_at},
          {"passes_at", threshold.passes_at}};
}

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

}  // namespace

std::string to_text(const Json& json) {
  // GitHub's runner would take that for a command, wherever it stands in a log.
  return replaced(json.dump(2, ' ', false, Json::error_handler_t::replace), "##[", "\\u0023#[") +
         '\n';
}

Json to_json(const WorstCase& worst, const SavedWorstCase& saved) {
  const auto path = [](const fs::path& file) {
    return file.empty() ? Json() : Json(file.string());
  };
  return {{"slowest", path(saved.slowest)},
          {"seconds_for_50", worst.timing.cpu.count()},
          {"finished", worst.timing.has_finished()},
          {"most_memory", path(saved.most_memory)},
          {"memory_bytes", worst.memory_bytes}};
}

Json to_json(const Reach& reach) {
  return {{"sizes", reach.sizes()},
          {"sizes_with_every_wall_and_corner", reach.sizes_with_every_wall_and_corner()},
          {"longest_game", reach.most(Measure::steps)},
          {"highest_score", reach.most(Measure::score)},
          {"most_wormhole_passes", reach.most(Measure::wormhole_passes)},
          {"never_reached", in_english(reach.never_reached())}};
}

Json to_json(const Start& start) {
  return {{"row", start.position.row},
          {"column", start.position.column},
          {"heading", name_of(start.heading)}};
}

Json to_json(const Finding& finding, const fs::path& folder) {
  const Failure& failure = finding.failure;
  const Origin& origin = finding.origin;
  const Toolchain toolchain = finding.toolchain();
  const WhatMatters& matters = finding.explanation.matters;
  Json cases = Json::array();
  for (const Board& board : finding.input)
    cases.push_back({{"size", board.size()}, {"pieces", board.piece_count()}});
  return {{"format", finding_format},
          {"version", version()},
          {"kind", name_of(failure.kind)},
          {"verdict", verdict_of(finding).english()},
          {"summary", headline_of(finding).english()},
          {"subject", finding.subject},
          {"subject_words", origin.words},
          {"subject_hash", origin.hash},
          {"subject_commit", text_or_null(origin.commit)},
          {"language", text_or_null(toolchain.language)},
          {"compiler", text_or_null(toolchain.compiler)},
          {"flags", text_or_null(toolchain.flags)},
          {"build", build_names[static_cast<std::size_t>(finding.build)]},
          {"site", failure.site},
          {"ingredients", ingredients_of(finding.input)},
          {"conditions", finding.trigger ? to_json(*finding.trigger) : Json()},
          {"cases", cases},
          {"judge_legal", is_judge_legal(finding.input)},
          {"case", finding.failing_case() + 1},
          {"needs_earlier_case", finding.needs_earlier_case},
          {"start", failure.start ? to_json(*failure.start) : Json()},
          {"expected", to_json(failure.expected)},
          {"actual", to_json(failure.actual)},
          {"minimality", to_json(finding.minimality)},
          {"calls", finding.calls},
          {"flaky", finding.repeats.is_flaky()},
          {"runs", finding.repeats.runs},
          {"failed_runs", finding.repeats.failures},
          {"divergence", text_or_null(divergence_of(finding).value_or(Sentence()).english())},
          {"wrong_game",
           finding.explanation.wrong_game ? to_json(*finding.explanation.wrong_game) : Json()},
          {"rules", finding.explanation.rules ? to_json(*finding.explanation.rules) : Json()},
          {"diagnosis", text_or_null(finding.explanation.diagnosis.value_or(Sentence()).english())},
          {"what_matters", in_english(what_matters_in(finding))},
          {"threshold", matters.threshold ? to_json(*matters.threshold) : Json()},
          {"suspect_sites", matters.sites},
          {"remarks", in_english(finding.remarks)},
          {"log", failure.log},
          {"seed", or_null(finding.seed)},
          {"replay", replay_with_boards(finding, max_argument_bytes)
                         .value_or(replay_of_file(finding, input_file_of(folder)))}};
}

}  // namespace pincheck
