#include "fuzz/campaign/libfuzzer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "fuzz/target/encoding.hpp"
#include "fuzz/target/protocol.hpp"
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

  void note_progress(Seconds cpu, const Extent& extent) {
    const Seconds more = std::max(cpu - cpu_, Seconds{0});
    cpu_ += more;
    listener_.on_progress(more, extent);
  }

  std::string log() const { return log_ + unfinished_; }
  bool has_heard_farewell() const { return has_heard_farewell_; }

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
    } else if (first == protocol::progress_line) {
      double cpu = 0;
      if (std::string extent; words >> cpu && std::getline(words, extent))
        note_progress(Seconds{cpu}, extent_from(extent));
    } else if (line.ends_with(protocol::farewell_line)) {
      has_heard_farewell_ = true;
    } else if (first.starts_with('#') && contains(line, " cov: ")) {
      int edges = 0;
      int features = 0;
      std::string label;
      std::istringstream(line.substr(line.find(" cov: "))) >> label >> edges >> label >> features;
      listener_.on_coverage(edges, features, contains(line, "NEW "));
    } else {
      append_bounded(log_, line + '\n');
    }
  }

  const WorkerListener& listener_;
  std::string unfinished_;
  std::string log_;
  std::uint64_t executions_ = 0;
  Seconds cpu_{0};
  bool has_heard_farewell_ = false;
};

}  // namespace

Command target_command(const TargetProgram& target, Leaks leaks) {
  const bool is_reader = target.kind == TargetKind::reader;
  // The differential target watches for leaks itself: its own memory would set libFuzzer's check
  // off on most inputs.
  Command command{.words = {target.file, "-timeout=5", "-rss_limit_mb=2048",
                            // Memory that is reserved and never touched is not in use.
                            fmt::format("-malloc_limit_mb={}", is_reader ? 1024 : INT32_MAX),
                            fmt::format("-max_len={}", is_reader ? 2048 : max_encoded_bytes),
                            fmt::format("-detect_leaks={:d}", is_reader)},
                  .environment = sanitizer_environment(leaks)};
  if (!target.fault.empty()) command.words.push_back(flag(protocol::fault_flag, target.fault));
  return command;
}

Command restarting_command(const TargetProgram& target, const fs::path& folder, Leaks leaks) {
  if (!fs::exists(folder / "target")) fs::create_symlink(target.file, folder / "target");
  Command command = target_command(target, leaks);
  command.words[0] = "./target";
  command.folder = folder;
  return command;
}

WorkerEnd run_worker(const CampaignFolder& campaign, const WorkerRun& run,
                     const WorkerListener& listener) {
  const fs::path new_inputs = run.folder.new_inputs(run.target.kind);
  const fs::path failures = run.folder.failures(run.target.subject);
  fs::create_directories(new_inputs);
  fs::create_directories(failures);

  // It is written at every input, and so stays off a shared filesystem.
  const ScratchFolder scratch;
  const fs::path journal = scratch.path() / "journal";
  Command command = target_command(run.target);
  command.folder = campaign.root();
  // Only a process that libFuzzer's own time-out fails to end gets this far.
  command.time_limit = run.length + Seconds{120};
  command.words.insert(
      command.words.end(),
      {fmt::format("-seed={}", run.seed), "-print_final_stats=1", "-print_funcs=0", "-reload=0",
       "-close_fd_mask=1", "-report_slow_units=1000",
       "-artifact_prefix=" + (failures / "").string(),
       flag(protocol::seconds_flag, fmt::format("{:.3f}", run.length.count())),
       flag(protocol::failures_flag, failures), flag(protocol::journal_flag, journal), new_inputs});
  const fs::path hits = scratch.path() / "hits";
  if (run.keeps_all_hits) command.words.push_back(flag(protocol::hits_flag, hits));
  if (!run.inputs.empty()) {
    // The list is split at commas, which the campaign's own path may hold.
    Words names;
    for (const fs::path& input : run.inputs)
      names.push_back(input.lexically_relative(campaign.root()));
    write_file(run.folder.input_list(), joined(names, ","));
    command.words.push_back("-seed_inputs=@" + run.folder.input_list().string());
  }

  LogReader reader(listener);
  const Timer timer;
  const Date began = current_date();
  Exit exit = run_process(command, {.on_errors = [&](std::string_view more) { reader.add(more); },
                                    .should_stop = listener.should_stop});
  reader.note_progress(exit.cpu, {});
  exit.errors = reader.log();
  const bool is_orderly = reader.has_heard_farewell() || exit.how == Exit::How::stopped;
  constexpr Seconds shortest_pause{3};
  const bool was_paused = Seconds(current_date() - began) - timer.elapsed() > shortest_pause;
  return {std::move(exit), read_if_present(journal).value_or(""), is_orderly, was_paused,
          read_if_present(hits).value_or("")};
}

void replay_inputs(const CampaignFolder& campaign, const TargetProgram& target, Words inputs,
                   const std::string& setting, const Warn& warn) {
  constexpr std::size_t inputs_to_a_process = 200;
  constexpr std::size_t max_deaths = 50;
  const ScratchFolder scratch;
  std::size_t deaths = 0;
  for (std::size_t length = inputs_to_a_process; !inputs.empty() && deaths < max_deaths;) {
    const auto end = inputs.begin() + std::min(length, inputs.size());
    Command command = target_command(target, Leaks::ignored);
    command.words = command.words + Words{flag(protocol::failures_flag, scratch.path())} +
                    Words(inputs.begin(), end);
    command.environment.push_back(setting);
    command.folder = campaign.root();
    const Exit exit = run_process(command);
    length = inputs_to_a_process;
    if (exit.succeeded()) {
      inputs.erase(inputs.begin(), end);
      continue;
    }
    // One that has been pruned meanwhile ends it before it begins.
    const auto is_gone = [&](const std::string& input) {
      return !fs::exists(campaign.root() / input);
    };
    if (std::erase_if(inputs, is_gone) > 0) continue;
    const std::size_t last_begun = std::min(exit.errors.rfind("Running: "), exit.errors.size());
    auto fatal = std::find_if(inputs.begin(), end, [&](const std::string& input) {
      return std::string_view(exit.errors).substr(last_begun).starts_with("Running: " + input);
    });
    if (fatal == end) fatal = inputs.begin();
    if (fatal != inputs.begin()) length = fatal - inputs.begin();
    inputs.erase(fatal);
    ++deaths;
  }
  if (deaths > 0) {
    warn(fmt::format(
        "{} died of {}; {} left out", target.subject, counted(deaths, "input"),
        inputs.empty() ? "they are" : "they and " + grouped(inputs.size()) + " more are"));
  }
}

std::optional<std::size_t> distil(TargetProgram target, const fs::path& folder,
                                  const std::function<bool()>& should_stop, const Warn& warn) {
  // A planted fault says nothing about which inputs are worth keeping.
  target.fault.clear();
  Command command = restarting_command(target, folder, Leaks::ignored);
  command.words.insert(command.words.end(),
                       {"-merge=1", "-merge_control_file=control",
                        flag(protocol::failures_flag, "failures"), "kept", "all"});
  const Exit exit = run_process(command, {.should_stop = should_stop});
  const std::size_t count = entries_of(folder / "kept").size();
  const bool has_finished =
      exit.succeeded() && contains(exit.errors, fmt::format("MERGE-OUTER: {} new files", count));
  if (exit.how != Exit::How::stopped && (!has_finished || count == 0)) {
    warn(fmt::format("the corpus was not pruned: {} -merge {}, having kept {}",
                     target.file.string(), describe(exit), counted(count, "input")));
  }
  return has_finished ? std::optional(count) : std::nullopt;
}

}  // namespace pincheck::fuzz
