#include "web/core/view.hpp"

#include "board/text/writer.hpp"
#include "harness/findings/report/explanation.hpp"
#include "harness/findings/report/finding_folder.hpp"
#include "harness/findings/report/matters.hpp"
#include "harness/findings/report/svg.hpp"
#include "support/text.hpp"

void pincheck::to_json(Json& json, const Sentence& sentence) {
  if (sentence.id().empty()) {
    json = Json::array({"text", sentence.english()});
    return;
  }
  json = Json::array({sentence.id()});
  for (const Sentence& argument : sentence.arguments()) json.push_back(argument);
}

namespace pincheck::web {
namespace {

constexpr std::size_t max_log_lines = 20;

Json views_of(std::span<const Scene> scenes) {
  Json views = Json::array();
  for (const Scene& scene : scenes) views.push_back(view_of(scene));
  return views;
}

}  // namespace

Json view_of(const Scene& scene) {
  return {{"svg", to_svg({&scene, 1}, Captions::left_out)},
          {"title", scene.title},
          {"caption", describe_game(scene)},
          {"size", scene.board.size()},
          {"board", to_text({&scene.board, 1})},
          {"start", scene.start ? to_json(*scene.start) : Json()},
          {"isByTheRules", !scene.caption}};
}

Json view_of(const Finding& finding) {
  std::vector<Scene> scenes = scenes_of(finding);
  // "Case 1" would clash with the numbers of a round's cases.
  if (Scene& scene = scenes.front(); finding.input.size() == 1) {
    const auto answer = finding.answers[0].score;
    const bool shows_a_lesser_game = scene.start && scene.score() != answer;
    scene.title = say(shows_a_lesser_game ? "scene.rules" : "scene.answer", answer);
  }
  Json rules = Json::array();
  for (const BrokenRule& rule : broken_rules_of(finding)) {
    const std::vector<Scene> example = scenes_of(rule);
    rules.push_back({{"name", rule.name},
                     {"sentence", rule.sentence},
                     {"example", example.empty() ? Sentence() : describe_example(rule)},
                     {"scenes", views_of(example)}});
  }
  // Each scene carries its own caption.
  Sentences captions = captions_of(finding, scenes.front());
  std::erase(captions, describe_game(scenes.front()));
  std::vector<Scene> drawn = earlier_scenes_of(finding);
  drawn.insert(drawn.end(), scenes.begin(), scenes.end());
  const std::optional<Scene> passing = passing_scene_of(finding, scenes.front().start);
  // Any of the boards may be answered rightly.
  if (finding.input.size() > 1 && !finding.failure.case_index) drawn.clear();
  return {{"kind", name_of(finding.failure.kind)},
          {"headline", headline_of(finding)},
          {"site", finding.failure.site},
          {"scenes", views_of(drawn)},
          {"captions", captions},
          {"matters", what_matters_in(finding)},
          {"passing", passing ? view_of(*passing) : Json()},
          {"rules", rules},
          {"remarks", finding.remarks},
          {"notes", notes_of(finding)},
          {"log", printable_lines(first_lines(finding.failure.log, max_log_lines))},
          {"input", finding.input_text()},
          {"expected", expected_output(finding.answers)}};
}

}  // namespace pincheck::web
