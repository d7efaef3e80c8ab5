// fuzz report and fuzz coverage.
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/lines.hpp"
#include "fuzz/campaign/report/page.hpp"
#include "harness/findings/report/replay.hpp"
#include "support/guardian.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

Json share_of(std::size_t covered, std::size_t total) {
  return {{"covered", covered}, {"total", total}};
}

Json counts_of(const std::string& name, const Json& summary) {
  Json json{{"name", name}};
  for (const char* kind : {"lines", "branches"})
    json[kind] = share_of(summary.at(kind).at("covered"), summary.at(kind).at("count"));
  return json;
}

// Those of each file, and then their total.
Json counts_of(const CountedLines& lines) {
  Json rows = Json::array();
  if (lines.summary.is_null()) {
    const FileCoverage& file = lines.coverage.files.at(0);
    for (const std::string& name : {file.name, std::string("total")})
      rows.push_back({{"name", name},
                      {"lines", share_of(file.lines - file.missed.size(), file.lines)},
                      {"branches", nullptr}});
    return rows;
  }
  for (const Json& file : lines.summary.at("files"))
    rows.push_back(
        counts_of(short_name_of(file.at("filename").get<std::string>()), file.at("summary")));
  rows.push_back(counts_of("total", lines.summary.at("totals")));
  return rows;
}

std::string line_of(const Json& counts) {
  const auto share = [&](const char* kind) -> std::string {
    if (counts[kind].is_null()) return "-";
    return fmt::format("{}/{}", counts[kind]["covered"].get<int>(),
                       counts[kind]["total"].get<int>());
  };
  return fmt::format("{:<28}{:>10}{:>10}\n", printable(counts["name"].get<std::string>()),
                     share("lines"), share("branches"));
}

// Of a file that is on another machine, only the name can be compared.
bool has_changed(const fuzz::Status& status) {
  if (!status.subject) return false;
  const NamedSubject& subject = *status.subject;
  const Words words = subject.words();
  const bool is_here =
      subject.is_our_own() || fs::exists(subject.command ? subject.folder : fs::path(words.back()));
  return is_here ? status.version != fuzz::version_of(subject.name(), origin_of({}, words, {}))
                 : after(status.version, " ") != subject.name();
}

void write_report(const fuzz::CampaignFolder& campaign, const LineCoverage& lines) {
  const fuzz::Status status = read_status(campaign, warn);
  write_file(campaign.report(), to_html(status, lines, has_changed(status)));
}

}  // namespace

ExitCode fuzz_report(const Options& options) {
  const auto campaign = fuzz::CampaignFolder::open(options.path);
  const Guardian guardian;
  LineCoverage lines;
  try {
    lines = count_lines(campaign).coverage;
  } catch (const std::runtime_error& error) {
    // The subject may be on another machine, and the rest of the page is worth having.
    lines.notes.push_back(fmt::format("They were not counted: {}", error.what()));
  }
  write_report(campaign, lines);
  const std::string file = campaign.report();
  print(options.json ? to_text(Json{{"format", fuzz::campaign_format}, {"report", file}})
                     : printable(file) + '\n');
  return ExitCode::ok;
}

ExitCode fuzz_coverage(const Options& options) {
  const auto campaign = fuzz::CampaignFolder::open(options.path);
  const Guardian guardian;
  // The pages of an earlier subject would stay among the new ones.
  fs::remove_all(campaign.coverage() / "coverage");
  const CountedLines lines = count_lines(campaign, campaign.coverage());
  for (const std::string& note : lines.coverage.notes) warn(note);
  write_report(campaign, lines.coverage);
  const std::string report = campaign.report();
  const std::string pages =
      lines.summary.is_null() ? report : (campaign.coverage() / "index.html").string();

  Json files = counts_of(lines);
  std::string table = fmt::format("{:<28}{:>10}{:>10}\n", "covered", "lines", "branches");
  for (const Json& counts : files) table += line_of(counts);
  const Json total = files.back();
  files.erase(files.size() - 1);
  print(options.json ? to_text(Json{{"format", fuzz::campaign_format},
                                    {"total", total},
                                    {"files", files},
                                    {"html", pages},
                                    {"plot", report}})
                     : fmt::format("{}\nLine by line: {}\nOver time:    {}\n", table,
                                   printable(pages), printable(report)));
  return ExitCode::ok;
}

}  // namespace pincheck::cli
