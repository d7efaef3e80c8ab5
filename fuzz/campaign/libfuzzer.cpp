#include "fuzz/campaign/libfuzzer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "fuzz/target/encoding.hpp"
#include "fuzz/target/protocol.hpp"
#include "harness/subjects/process/program.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {
namespace {

std::string flag(std::string_view name, const std::string& value) {
  return std::string(name) + value;
}

// Turns a worker's standard error into calls of the listener, and keeps the rest as its log.
class LogReader {
 public:
  explicit LogReader(const WorkerListener& listener) : listener_(listener) {}

  void add(std::string_view more) {
    unfinished_ += more;
    constexpr std::size_t max_line_bytes = 1 << 16;
    const std::size_t end =
        unfinished_.size() > max_line_bytes ? unfinished_.size() : unfinished_.rfind('\n') + 1;
    for (const std::string_view line : lines_of(std::string_view(unfinished_).substr(0, end)))
      read_line(std::string(line));
    unfinished_.erase(0, end);
  }

  std::string log() const { return log_ + unfinished_; }

 private:
  void read_line(const std::string& line) {
    std::istringstream words(line);
    std::string first;
    words >> first;
    if (first == protocol::executions_line) {
      std::uint64_t total = 0;
      if (words >> total && total > executions_)
        listener_.on_executions(total - std::exchange(executions_, total));
    } else if (first == protocol::hits_line) {
      std::uint64_t count = 0;
      std::size_t kind = 0;
      unsigned ingredients = 0;
      if (words >> count >> kind >> ingredients && kind < failure_kind_names.size()) {
        listener_.on_hits({static_cast<FailureKind>(kind), "", ingredients}, count);
      }
    } else if (first.starts_with('#') && contains(line, " cov: ")) {
      int edges = 0;
      int features = 0;
      std::string label;
      std::istringstream(line.substr(line.find(" cov: "))) >> label >> edges >> label >> features;
      listener_.on_coverage(edges, features);
    } else {
      append_bounded(log_, line + '\n');
    }
  }

  const WorkerListener& listener_;
  std::string unfinished_;
  std::string log_;
  std::uint64_t executions_ = 0;
};

}  // namespace

Command target_command(const TargetProgram& target) {
  const bool is_reader = target.kind == TargetKind::reader;
  Command command{.words = {target.file, "-timeout=5", "-rss_limit_mb=2048",
                            fmt::format("-max_len={}", is_reader ? 2048 : max_encoded_bytes),
                            fmt::format("-malloc_limit_mb={}", is_reader ? 1 : 1024)},
                  .environment = sanitizer_environment()};
  if (!target.fault.empty()) command.words.push_back(flag(protocol::fault_flag, target.fault));
  return command;
}

Exit run_worker(const CampaignFolder& campaign, const WorkerRun& run,
                const WorkerListener& listener) {
  const fs::path new_inputs = run.folder.new_inputs(run.target.kind);
  const fs::path failures = run.folder.failures(run.target.subject);
  fs::create_directories(new_inputs);
  fs::create_directories(failures);

  Command command = target_command(run.target);
  command.folder = campaign.root();
  // Only a process that libFuzzer's own time-out fails to end gets this far.
  command.time_limit = run.length + Seconds{120};
  command.words.insert(command.words.end(),
                       {fmt::format("-seed={}", run.seed), "-print_final_stats=1", "-print_funcs=0",
                        "-reload=0", "-close_fd_mask=1", "-report_slow_units=1000",
                        "-artifact_prefix=" + (failures / "").string(),
                        flag(protocol::seconds_flag, fmt::format("{:.3f}", run.length.count())),
                        flag(protocol::failures_flag, failures), new_inputs});
  if (!run.inputs.empty()) {
    // The list is split at commas, which the campaign's own path may hold.
    Words names;
    for (const fs::path& input : run.inputs)
      names.push_back(input.lexically_relative(campaign.root()));
    write_file(run.folder.input_list(), joined(names, ","));
    command.words.push_back("-seed_inputs=@" + run.folder.input_list().string());
  }

  LogReader reader(listener);
  Exit exit = run_process(command, {.on_errors = [&](std::string_view more) { reader.add(more); },
                                    .should_stop = listener.should_stop});
  exit.errors = reader.log();
  return exit;
}

std::optional<std::size_t> distil(TargetProgram target, const fs::path& folder,
                                  const std::function<bool()>& should_stop) {
  // A planted fault says nothing about which inputs are worth keeping.
  target.fault.clear();
  Command command = target_command(target);
  command.folder = folder;
  command.words.insert(command.words.end(),
                       {"-merge=1", "-merge_control_file=control",
                        flag(protocol::failures_flag, "failures"), "kept", "all"});
  const Exit exit = run_process(command, {.should_stop = should_stop});
  const std::size_t count = entries_of(folder / "kept").size();
  const bool has_finished =
      exit.succeeded() && contains(exit.errors, fmt::format("MERGE-OUTER: {} new files", count));
  return has_finished ? std::optional(count) : std::nullopt;
}

}  // namespace pincheck::fuzz
