#include "fuzz/campaign/records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "support/errors.hpp"

namespace pincheck::fuzz {
namespace {

using Json = nlohmann::ordered_json;

// Nothing if the file is not there.
template <typename Convert>
auto read_record(const fs::path& file, Convert convert)
    -> std::optional<decltype(convert(Json()))> {
  const std::optional<std::string> text = read_if_present(file);
  if (!text) return std::nullopt;
  try {
    const Json json = Json::parse(*text);
    if (const int format = json.at("format"); format > campaign_format) {
      throw UsageError(
          fmt::format("{} has format {}, which needs a later pincheck; this one reads format {}",
                      file.string(), format, campaign_format));
    }
    return convert(json);
  } catch (const Json::exception&) {
    throw Damaged("it is not the JSON that pincheck wrote");
  }
}

Signature signature_from(const Json& json) {
  const auto* kind = std::ranges::find(failure_kind_names, json.at("kind").get<std::string>());
  if (kind == failure_kind_names.end()) throw Damaged("it names an unknown kind of failure");
  return {json.at("subject"),
          {static_cast<FailureKind>(kind - failure_kind_names.begin()), json.at("site"),
           json.at("ingredients")}};
}

}  // namespace

bool check_format(const fs::path& file) {
  return read_record(file, [](const Json&) { return true; }).has_value();
}

std::optional<Ledger> read_ledger(const fs::path& file) {
  return read_record(file, [](const Json& json) {
    Ledger ledger{.id = json.at("id"),
                  .runs = json.at("runs"),
                  .seconds = json.at("seconds"),
                  .executions_per_second = json.at("executions_per_second")};
    // It becomes a file name when campaigns are merged.
    if (ledger.id.empty() || ledger.id.find_first_not_of("0123456789abcdef") != std::string::npos)
      throw Damaged("its id is not hexadecimal");
    for (const TargetKind target : all_target_kinds)
      ledger.executions[static_cast<int>(target)] = json.at("executions").at(name_of(target));
    for (const Json& sample : json.at("coverage"))
      ledger.coverage.push_back({sample.at(0), sample.at(1), sample.at(2)});
    for (const Json& hit : json.at("hits")) ledger.hits[signature_from(hit)] = hit.at("count");
    if (!json.at("seconds_left").is_null())
      ledger.seconds_left = json.at("seconds_left").get<double>();
    return ledger;
  });
}

void write_ledger(const fs::path& file, const Ledger& ledger) {
  Json json{{"format", campaign_format},
            {"id", ledger.id},
            {"runs", ledger.runs},
            {"seconds", ledger.seconds},
            {"seconds_left", ledger.seconds_left ? Json(*ledger.seconds_left) : Json()},
            {"executions_per_second", ledger.executions_per_second},
            {"hits", Json::array()},
            {"coverage", Json::array()}};
  for (const TargetKind target : all_target_kinds)
    json["executions"][name_of(target)] = ledger.executions[static_cast<int>(target)];
  for (const CoverageSample& sample : ledger.coverage)
    json["coverage"].push_back({sample.seconds, sample.edges, sample.features});
  for (const auto& [signature, count] : ledger.hits) {
    json["hits"].push_back({{"subject", signature.subject},
                            {"kind", name_of(signature.cause.kind)},
                            {"site", signature.cause.site},
                            {"ingredients", signature.cause.ingredients},
                            {"count", count}});
  }
  write_file(file, json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
}

StoredFinding read_finding(const fs::path& folder) {
  std::optional<StoredFinding> finding =
      read_record(folder / "finding.json", [&](const Json& json) {
        return StoredFinding{folder, signature_from(json), json.at("summary")};
      });
  if (!finding) throw Damaged("it has no finding.json");
  return *std::move(finding);
}

}  // namespace pincheck::fuzz
