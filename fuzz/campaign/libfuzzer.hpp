// Runs of a libFuzzer program. Never in its fork mode, which exits 0 after a crash and loses work
// when killed: each worker is one plain process.
#pragma once

#include <cstdint>
#include <functional>

#include "fuzz/campaign/layout.hpp"
#include "fuzz/target/extent.hpp"
#include "harness/findings/cause.hpp"
#include "harness/subjects/process/program.hpp"

namespace pincheck::fuzz {

struct TargetProgram {
  TargetKind kind = TargetKind::differential;
  // Empty for a subject that is only searched.
  fs::path file;
  // What findings call the thing under test.
  std::string subject;
  // From the catalogue; empty for none.
  std::string fault;
  OwnFiles own_files;

  bool has_libfuzzer() const { return !file.empty(); }
};

// The command with the limits under which the target's inputs run, before any other flag.
Command target_command(const TargetProgram& target, Leaks leaks = Leaks::fatal);

// The same in that folder, for the modes in which libFuzzer starts itself again. It does so through
// the shell and without quoting, so the program gets a link with a plain name.
Command restarting_command(const TargetProgram& target, const fs::path& folder, Leaks leaks);

// Hears what a worker reports as it goes.
struct WorkerListener {
  std::function<void(std::uint64_t more)> on_executions;
  std::function<void(int edges, int features, bool has_new_feature)> on_coverage;
  std::function<void(Seconds more_cpu, const Extent&)> on_progress;
  std::function<void(const Cause&, std::uint64_t more)> on_hits;
  std::function<bool()> should_stop;
};

struct WorkerRun {
  const TargetProgram& target;
  WorkerFolder folder;
  std::vector<fs::path> inputs;
  Seconds length{0};
  std::uint32_t seed = 1;
  bool keeps_all_hits = false;
};

struct WorkerEnd {
  // Its errors hold the process's log.
  Exit exit;
  std::string journal;
  // It ended of its own accord, and not in the middle of an input.
  bool is_orderly = false;
  // The run was stopped or the machine asleep for a while, which libFuzzer takes for a time-out.
  bool was_paused = false;
  // If they were to be kept: the inputs that failed and were survived, in the journal's form.
  std::string hits;
};

WorkerEnd run_worker(const CampaignFolder& campaign, const WorkerRun& run,
                     const WorkerListener& listener);

// Runs each input once, by its path within the campaign, with one more variable set. Those that
// kill the target are left out with a warning, and what ran before them in that process runs again.
void replay_inputs(const CampaignFolder& campaign, const TargetProgram& target, Words inputs,
                   const std::string& setting, const Warn& warn);

// A Distiller that leaves out the inputs that add no feature to smaller ones. It warns if it fails.
std::optional<std::size_t> distil(TargetProgram target, const fs::path& folder,
                                  const std::function<bool()>& should_stop, const Warn& warn);

}  // namespace pincheck::fuzz
