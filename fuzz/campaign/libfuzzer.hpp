// Runs of a libFuzzer program. Never in its fork mode, which exits 0 after a crash and loses work
// when killed: each worker is one plain process.
#pragma once

#include <cstdint>
#include <functional>

#include "fuzz/campaign/layout.hpp"
#include "harness/search/cause.hpp"
#include "support/process.hpp"

namespace pincheck::fuzz {

struct TargetProgram {
  TargetKind kind = TargetKind::differential;
  fs::path file;
  // What findings call the thing under test.
  std::string subject;
  // From the catalogue; empty for none.
  std::string fault;
};

// The command with the limits under which the target's inputs run, before any other flag.
Command target_command(const TargetProgram& target);

// Hears what a worker reports as it goes.
struct WorkerListener {
  std::function<void(std::uint64_t more)> on_executions;
  std::function<void(int edges, int features)> on_coverage;
  std::function<void(const Cause&, std::uint64_t more)> on_hits;
  std::function<bool()> should_stop;
};

struct WorkerRun {
  const TargetProgram& target;
  WorkerFolder folder;
  std::vector<fs::path> inputs;
  Seconds length{0};
  std::uint32_t seed = 1;
};

// The Exit's errors hold the process's log.
Exit run_worker(const CampaignFolder& campaign, const WorkerRun& run,
                const WorkerListener& listener);

// A Distiller that leaves out the inputs that add no feature to smaller ones.
std::optional<std::size_t> distil(TargetProgram target, const fs::path& folder,
                                  const std::function<bool()>& should_stop);

}  // namespace pincheck::fuzz
