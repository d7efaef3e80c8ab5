// What the command line can ask for. command_line.cpp fills in the options; each command is in the
// file of its first word, but for `fuzz report` and `fuzz coverage`.
#pragma once

#include "harness/findings/report/results.hpp"
#include "harness/generators/families.hpp"
#include "harness/subjects/in_process.hpp"
#include "support/process.hpp"

namespace pincheck::cli {

// Every option of every command. A command reads those that it declares.
struct Options {
  // How to call this program again from any folder.
  std::string program;
  // The first word of the command.
  std::string command_name;
  // A file or a folder; and the further ones of `crosscheck`, `recheck`, `keep` and `fuzz`.
  std::string path;
  Words paths;
  // A solution: its source, or the words after "--".
  std::optional<std::string> source;
  std::optional<Words> command;

  std::optional<std::uint64_t> seed;
  std::optional<int> jobs;
  std::optional<Seconds> time;
  std::optional<Seconds> minimize_time;
  std::optional<Seconds> until_quiet;
  std::optional<std::uint64_t> boards;
  std::optional<SizeRange> sizes;
  const Family* family = nullptr;
  std::string fault;
  bool maximum_only = false;
  bool keep_going = false;
  bool stop_on_finding = false;
  std::optional<std::string> input;
  bool fix = false;
  std::optional<Seconds> fix_time;

  std::optional<std::string> out;
  std::optional<std::string> junit;
  bool json = false;

  int size = 0;
  int pieces = 0;
  std::uint64_t case_number = 1;
  std::optional<std::string> start;
  std::optional<std::string> svg;
  bool ascii = false;
  std::string engine = "table";
  std::uint64_t count = judge_case_count;
  bool list = false;
  bool score = false;
  int seeds = 20;
  std::optional<std::string> name;
  std::optional<std::string> into;
  std::string shard = "0/1";
  std::optional<std::string> target;
  std::optional<std::string> baseline;
  std::optional<std::string> max_slowdown;

  fs::path findings_folder() const { return out.value_or("findings"); }
  int job_count() const { return jobs.value_or(core_count()); }
  View view() const { return maximum_only ? View::maximum_only : View::every_start; }
};

ExitCode test(const Options& options);
ExitCode crosscheck(const Options& options);
ExitCode sweep(const Options& options);
ExitCode minimize(const Options& options);
ExitCode recheck(const Options& options);
ExitCode show(const Options& options);
ExitCode solve(const Options& options);
ExitCode gen(const Options& options);
ExitCode faults(const Options& options);
ExitCode keep(const Options& options);
ExitCode suite(const Options& options);
ExitCode fuzz_run(const Options& options);
ExitCode fuzz_status(const Options& options);
ExitCode fuzz_merge(const Options& options);
ExitCode fuzz_report(const Options& options);
ExitCode fuzz_coverage(const Options& options);

// Parses the words and runs the command that they name. Throws UsageError.
ExitCode run_command_line(const Words& words);

}  // namespace pincheck::cli
