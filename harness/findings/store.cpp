#include "harness/findings/store.hpp"

#include <fmt/format.h>

#include "board/text/case_reader.hpp"
#include "harness/findings/record.hpp"
#include "harness/findings/report/finding_folder.hpp"
#include "harness/minimize/order.hpp"
#include "support/hash.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

std::optional<Origin> origin_from(const Json& json) {
  if (!json.contains("subject_words")) return std::nullopt;
  return Origin{.words = json.at("subject_words"), .hash = json.at("subject_hash")};
}

std::optional<Trigger> trigger_from(const Json& json) {
  const std::optional<Json> conditions = optional_at<Json>(json, "conditions");
  if (!conditions) return std::nullopt;
  Trigger trigger{.has_several_cases = json.at("cases").size() > 1,
                  .met = conditions_named(conditions->at("met").get<Words>()),
                  .needed = conditions_named(conditions->at("needed").get<Words>())};
  for (const Json& board : json.at("cases")) {
    trigger.pieces += board.at("pieces").get<int>();
    trigger.largest_size = std::max(trigger.largest_size, board.at("size").get<int>());
  }
  return trigger;
}

Minimality minimality_from(const Json& json) {
  const std::optional<Json> stored = optional_at<Json>(json, "minimality");
  if (!stored) return {};
  return {enum_named<Minimality::Claim>(stored->at("claim"), claim_names),
          stored->at("boards_tried"), stored->at("smallest_size"), json.at("judge_legal")};
}

bool is_gone(const std::string& word) {
  std::error_code no_path;
  return word.starts_with('/') && !fs::exists(word, no_path);
}

Input cases_in(const fs::path& folder, const std::string& name) try {
  const std::optional<std::string> text = read_if_present(folder / name);
  if (!text) throw Damaged("it has no " + name);
  return read_cases(*text);
} catch (const TextError& error) {
  throw Damaged(name + ": " + error.what());
}

bool holds(const fs::path& folder, const Finding& finding) try {
  const StoredFinding stored = read_finding(folder);
  return stored.is_of(finding.subject, finding.origin) && stored.input() == finding.input &&
         stored.layout() == finding.layout;
} catch (const Damaged&) {
  return false;
}

}  // namespace

Input StoredFinding::input() const { return cases_in(folder, "input.txt"); }
Input StoredFinding::original() const { return cases_in(folder, "original.txt"); }

Layout StoredFinding::layout() const {
  const Input cases = input();
  return layout_of(read_file(folder / "input.txt"), cases);
}

bool StoredFinding::is_of(const std::string& subject_name, const Origin& now) const {
  if (!origin) {
    return now.words.empty() ? subject == subject_name
                             : replay.ends_with(' ' + shell_command(now.words));
  }
  if (origin->words.empty() || now.words.empty())
    return origin->words == now.words && subject == subject_name;
  return origin->words == now.words ||
         (subject == subject_name && std::ranges::any_of(origin->words, is_gone));
}

bool is_finding_folder(const fs::path& folder) {
  std::error_code unreadable;
  return fs::exists(folder / "finding.json", unreadable) ||
         fs::exists(folder / "original.txt", unreadable);
}

StoredFinding read_finding(const fs::path& folder) {
  const auto convert = [&](const Json& json) {
    return StoredFinding{.folder = folder,
                         .subject = json.at("subject"),
                         .cause = cause_from(json),
                         .summary = json.at("summary"),
                         .replay = json.value("replay", ""),
                         .origin = origin_from(json),
                         .language = optional_at<std::string>(json, "language").value_or(""),
                         .build = enum_named<Build>(json.value("build", "optimized"), build_names),
                         .is_flaky = json.value("flaky", false),
                         .minimality = minimality_from(json),
                         .trigger = trigger_from(json),
                         .state = read_state(folder)};
  };
  std::optional<StoredFinding> finding =
      read_record(folder / "finding.json", finding_format, convert);
  if (!finding) throw Damaged("it has no finding.json");
  return *std::move(finding);
}

std::vector<StoredFinding> findings_in(const fs::path& folder, const Warn& warn) {
  std::vector<StoredFinding> findings;
  for (const fs::path& inner : folders_in(folder)) {
    try {
      if (is_finding_folder(inner)) findings.push_back(read_finding(inner));
    } catch (const Damaged& damage) {
      warn(damage.leaving_out(inner));
    }
  }
  return findings;
}

std::vector<fs::path> kept_files_in(const fs::path& folder) {
  std::vector<fs::path> files = files_in(folder);
  std::erase_if(files, [](const fs::path& file) {
    return file.extension() != ".txt" || file.filename() == "CMakeLists.txt";
  });
  return files;
}

std::vector<Input> kept_inputs_in(const fs::path& folder) {
  std::vector<Input> inputs;
  for (const fs::path& file : kept_files_in(folder)) inputs.push_back(read_cases(read_file(file)));
  return inputs;
}

FindingState read_state(const fs::path& folder) try {
  return read_record(
             folder / "state.json", finding_format,
             [](const Json& json) {
               return FindingState{json.at("state") == "fixed", optional_at<Date>(json, "since")};
             })
      .value_or(FindingState{});
} catch (const Damaged&) {
  return {};
}

void write_state(const fs::path& folder, const FindingState& state) {
  // A folder may come from anybody, and a link in it must not lead this write elsewhere.
  if (fs::is_symlink(folder / "state.json")) fs::remove(folder / "state.json");
  write_file(folder / "state.json", to_text(Json{{"format", finding_format},
                                                 {"state", state.name()},
                                                 {"since", or_null(state.since)}}));
}

void reopen_if_fixed(const fs::path& folder) {
  if (read_state(folder).is_fixed) write_state(folder, {false, current_date()});
}

void replace_finding(const StoredFinding& stored, const Finding& finding) {
  for (const char* name : {passing_file, regression_test_file}) fs::remove(stored.folder / name);
  for (const auto& [name, text] : files_of(finding, stored.folder)) {
    // A link must not lead this write elsewhere.
    if (fs::is_symlink(stored.folder / name)) fs::remove(stored.folder / name);
    write_file(stored.folder / name, text);
  }
}

fs::path save_finding(const Finding& finding, const fs::path& out) {
  if (!finding.stored_in.empty()) return finding.stored_in;
  const std::string name =
      fmt::format("{}-{}", name_of(finding.failure.kind),
                  hex_digits(hash_bytes(finding.subject, fingerprint(finding.input)), 8));
  for (int copy = 1;; ++copy) {
    fs::path folder = out / (copy == 1 ? name : fmt::format("{}-{}", name, copy));
    if (!is_finding_folder(folder) && publish_folder(folder, files_of(finding, folder)))
      return folder;
    if (!holds(folder, finding)) continue;
    reopen_if_fixed(folder);
    return folder;
  }
}

}  // namespace pincheck
