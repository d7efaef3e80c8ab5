#include "fuzz/campaign/records.hpp"

#include <algorithm>

#include "harness/findings/record.hpp"

namespace pincheck::fuzz {
namespace {

// A file that was moved or copied along with its campaign is found beside it.
fs::path file_from(const Json& subject, const std::string& key, const fs::path& root) {
  const std::optional<std::string> recorded = optional_at<std::string>(subject, key.c_str());
  if (!recorded) return {};
  const fs::path beside =
      (root / subject.at("relative_" + key).get<std::string>()).lexically_normal();
  std::error_code no_path;
  return fs::is_regular_file(beside, no_path) ? beside : fs::path(*recorded);
}

void read_the_run(const Json& json, Ledger& ledger) {
  ledger.version = json.at("version");
  ledger.shard_name = json.at("shard");
  ledger.began = json.at("began");
  ledger.saved = json.at("saved");
  if (const auto result = optional_at<Json>(json, "result")) {
    ledger.result = {enum_named<RunEnding>(result->at("ending"), run_ending_names),
                     result->at("failed"), optional_at<std::string>(*result, "no_verdict"),
                     result->at("known")};
  }
  ledger.features = json.at("features");
  ledger.news = json.at("news");
  ledger.discoveries = json.at("discoveries").get<std::vector<double>>();
  ledger.extent += extent_from(json.at("extent"));
  if (const auto slowest = optional_at<Json>(json, "slowest"))
    ledger.slowest = {slowest->at("input"), slowest->at("work"), slowest->at("timing")};
}

Json the_run_of(const Ledger& ledger) {
  Json json{{"version", ledger.version},
            {"shard", ledger.shard_name},
            {"began", ledger.began},
            {"saved", ledger.saved},
            {"features", ledger.features},
            {"news", ledger.news},
            {"discoveries", ledger.discoveries},
            {"extent", words_of(ledger.extent)}};
  if (const std::optional<RunResult>& result = ledger.result) {
    json["result"] = {{"ending", run_ending_names[static_cast<int>(result->ending)]},
                      {"failed", result->has_failed},
                      {"no_verdict", or_null(result->no_verdict)},
                      {"known", result->known}};
  }
  if (const std::optional<SlowestBoard>& slowest = ledger.slowest)
    json["slowest"] = {
        {"input", slowest->input}, {"work", slowest->work}, {"timing", slowest->timing}};
  return json;
}

Ledger ledger_from(const Json& json) {
  Ledger ledger{.id = json.at("id"),
                .shard_id = json.value("shard_id", json.at("id").get<std::string>()),
                .runs = json.at("runs"),
                .seconds = json.at("seconds"),
                .cpu_seconds = json.value("cpu_seconds", 0.0),
                .seconds_since_new_feature = optional_at<double>(json, "seconds_since_new_feature"),
                .extent = {.longest_game = json.value("longest_game", 0)},
                .executions_per_second = json.at("executions_per_second"),
                .seconds_left = optional_at<double>(json, "seconds_left")};
  // It becomes a file name.
  if (ledger.id.empty() || ledger.id.find_first_not_of("0123456789abcdef") != std::string::npos)
    throw Damaged("its id is not hexadecimal");
  for (const TargetKind target : all_target_kinds)
    ledger.executions[static_cast<int>(target)] = json.at("executions").at(name_of(target));
  for (const Json& sample : json.at("coverage"))
    ledger.coverage.push_back({sample.at(0), sample.at(1), sample.at(2)});
  for (const int size : json.value("sizes", std::vector<int>{}))
    ledger.extent.sizes.set(std::clamp(size, 0, max_encoded_size));
  for (const Json& hit : json.at("hits")) {
    ledger.hits[{hit.at("subject"), cause_from(hit), hit.value("finding", "")}] = {
        hit.at("count"), optional_at<Date>(hit, "first_seen"), optional_at<Date>(hit, "last_seen")};
  }
  if (json.contains("version")) read_the_run(json, ledger);
  return ledger;
}

}  // namespace

Hits& Hits::operator+=(const Hits& other) {
  count += other.count;
  if (!first_seen || (other.first_seen && other.first_seen < first_seen))
    first_seen = other.first_seen;
  last_seen = std::max(last_seen, other.last_seen);
  return *this;
}

void add_sample(std::vector<CoverageSample>& samples, const CoverageSample& latest) {
  if (samples.size() >= 2 && samples.back().seconds < 1.03 * samples[samples.size() - 2].seconds)
    samples.pop_back();
  samples.push_back(latest);
}

bool is_record(const fs::path& file) {
  return read_record(file, campaign_format, [](const Json&) { return true; }).has_value();
}

std::optional<NamedSubject> read_subject(const CampaignFolder& campaign) try {
  const auto convert = [&](const Json& json) -> std::optional<NamedSubject> {
    if (!json.contains("subject")) return std::nullopt;
    const Json& subject = json.at("subject");
    return NamedSubject{file_from(subject, "source", campaign.root()),
                        optional_at<Words>(subject, "command"),
                        file_from(subject, "target", campaign.root()), subject.value("fault", ""),
                        subject.value("folder", "")};
  };
  return read_record(campaign.manifest(), campaign_format, convert).value_or(std::nullopt);
} catch (const Damaged&) {
  return std::nullopt;
}

void write_subject(const CampaignFolder& campaign, const NamedSubject& subject) {
  Json json{{"name", subject.name()}};
  if (!subject.fault.empty()) json["fault"] = subject.fault;
  if (subject.command)
    json.update({{"command", *subject.command}, {"folder", subject.folder.string()}});
  for (const auto& [key, file] :
       {std::pair{std::string("source"), subject.source}, {"target", subject.target}}) {
    if (file.empty()) continue;
    json[key] = subject.words().back();
    json["relative_" + key] =
        fs::path(subject.words().back()).lexically_relative(campaign.root()).string();
  }
  write_file(campaign.manifest(), to_text(Json{{"format", campaign_format}, {"subject", json}}));
}

std::optional<Ledger> read_ledger(const fs::path& file) {
  return read_record(file, campaign_format, ledger_from);
}

void write_ledger(const fs::path& file, const Ledger& ledger) {
  Json json{{"format", campaign_format},
            {"id", ledger.id},
            {"shard_id", ledger.shard_id},
            {"runs", ledger.runs},
            {"seconds", ledger.seconds},
            {"cpu_seconds", ledger.cpu_seconds},
            {"seconds_left", or_null(ledger.seconds_left)},
            {"seconds_since_new_feature", or_null(ledger.seconds_since_new_feature)},
            {"executions_per_second", ledger.executions_per_second},
            {"longest_game", ledger.extent.longest_game},
            {"sizes", ledger.extent.size_list()},
            {"hits", Json::array()},
            {"coverage", Json::array()}};
  if (!ledger.version.empty()) json.update(the_run_of(ledger));
  for (const TargetKind target : all_target_kinds)
    json["executions"][name_of(target)] = ledger.executions[static_cast<int>(target)];
  for (const CoverageSample& sample : ledger.coverage)
    json["coverage"].push_back({sample.seconds, sample.edges, sample.features});
  for (const auto& [signature, hits] : ledger.hits) {
    json["hits"].push_back({{"subject", signature.subject},
                            {"kind", name_of(signature.cause.kind)},
                            {"site", signature.cause.site},
                            {"ingredients", signature.cause.ingredients},
                            {"finding", signature.finding},
                            {"count", hits.count},
                            {"first_seen", or_null(hits.first_seen)},
                            {"last_seen", or_null(hits.last_seen)}});
  }
  write_file(file, json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace pincheck::fuzz
