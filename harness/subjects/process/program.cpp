#include "harness/subjects/process/program.hpp"

#include <fmt/format.h>

#include <csignal>

#include "board/legality.hpp"
#include "board/text/writer.hpp"
#include "harness/subjects/hang_policy.hpp"
#include "harness/subjects/process/serve.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// What it takes us to make a case, write it out and check its answer.
constexpr Seconds own_work_per_cell{0.4e-6};

// Looking up a stack trace can take far longer than the run, and its line identifies the failure.
constexpr Seconds time_to_symbolize{10};
constexpr Seconds work_for_a_trace{0.25};

// Linked code writes its answers as they come, so the next case is the one that it died of. Only a
// leak is looked for after the answer.
void blame_a_call(Failure& failure, std::vector<Answer>& answers, std::size_t cases,
                  const Limits& limits) {
  const bool has_answered = failure.kind == FailureKind::leak && !answers.empty();
  failure.case_index = std::min(answers.size() - (has_answered ? 1 : 0), cases - 1);
  if (has_answered && !limits.goes_on) answers.pop_back();
}

}  // namespace

Launcher plain_launcher(const Words& words) {
  return {[words](std::size_t stack_bytes) {
    return Command{.words = words,
                   .environment = sanitizer_environment(),
                   .stack_bytes = stack_bytes,
                   .memory_bytes = judge_memory_bytes,
                   .file_bytes = 64 * megabyte};
  }};
}

Launcher roomy_launcher(const Words& words) {
  return {[plain = plain_launcher(words)](std::size_t stack_bytes) {
    Command roomy = plain.command(64 * stack_bytes);
    roomy.memory_bytes = 8 * judge_memory_bytes;
    return roomy;
  }};
}

Launcher sanitized_launcher(const Words& words, Leaks leaks) {
  const auto command = [roomy = roomy_launcher(words), leaks](std::size_t stack_bytes) {
    Command sanitized = roomy.command(stack_bytes);
    sanitized.environment = sanitizer_environment(leaks);
    return sanitized;
  };
  return {.command = command, .is_sanitized = true};
}

Words sanitizer_environment(Leaks leaks) {
  return {fmt::format("ASAN_OPTIONS=detect_leaks={:d}:handle_abort=1:handle_sigill=1:"
                      "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:quarantine_size_mb=16:"
                      "verify_asan_link_order=0:color=never",
                      leaks == Leaks::fatal),
          "UBSAN_OPTIONS=print_stacktrace=1:color=never", no_symbol_server};
}

Estimate Program::estimate(std::span<const Board> cases) {
  return meter_.estimate(workload_of(cases, traits()));
}

Run Program::run(std::span<const Board> cases, const Limits& limits) {
  if (limits.deadline.has_passed()) return {.ending = out_of_time()};
  if (limits.reuses_reports && launcher_.is_sanitized) return run_reusing_reports(cases, limits);
  const Workload workload = workload_of(cases, traits());
  const Estimate estimated = meter_.estimate(workload);
  const Allowance allowance = meter_.allowance(workload, limits);
  auto [exit, reading, run] = execute(cases, allowance, limits);
  const auto lesson = [workload,
                       limits = Limits{.is_patient = limits.is_patient, .work = limits.work},
                       read = reading, has_finished = is_pass(run.ending)](Meter& meter) {
    return meter.charge(workload, limits, read, has_finished);
  };
  const Seconds work = lesson(meter_);
  if (lessons_) lessons_->emplace_back(lesson);
  charge(own_work_per_cell * cells_in(cases) + work);
  if (Observation* seen = limits.observation) {
    seen->work = std::max(seen->work, meter_.work_on_cases(work, reading));
    if (!launcher_.observation_file.empty()) {
      const fs::path file = workplace() / launcher_.observation_file;
      read_observation(read_if_present(file).value_or(""), *seen);
      fs::remove(file);
    }
  }
  // Linked code writes no output of its own, and so has no format to get wrong.
  const bool is_linked = !traits().reads_files();
  if (is_linked) run.format_flaw.reset();
  if (!run.noted.empty() && !limits.goes_on) {
    run.answers.resize(*run.noted.front().case_index);
    run.ending = std::exchange(run.noted, {}).front();
    return std::move(run);
  }
  if (is_pass(run.ending)) return std::move(run);
  const std::optional<Failure> report = read_report(exit.errors);
  if (report && launcher_.is_sanitized && !limits.is_terse) charge(work_for_a_trace);
  if (const std::optional<std::string> cause = why_it_could_not_start(exit)) {
    run.ending = Inconclusive{say("undecided.cannot-start", *cause)};
  } else if (exit.how == Exit::How::out_of_memory) {
    run.ending =
        Failure{.kind = FailureKind::memory,
                .detail = say("crash.memory", *launcher_.command(0).memory_bytes / megabyte)};
  } else if (exit.how == Exit::How::timed_out && exit.time >= limits.time && !report) {
    run.ending = Inconclusive{say("hang.stopped", in_words(limits.time)), true};
  } else if (reading.has_run_out && !report) {
    run.ending = verdict_on_stopped_run(estimated, limits);
  } else if (exit.how == Exit::How::stopped && !report) {
    run.ending = out_of_time();
  } else if (!limits.is_terse && has_overflowed(exit, cases, allowance, limits)) {
    run.ending = Failure{.kind = FailureKind::stack_overflow, .detail = say("crash.stack")};
  } else if (!exit.succeeded() || is_linked || report) {
    run.ending = report.value_or(crash_of(exit));
  } else {
    std::get<Failure>(run.ending).log = first_lines(exit.output, 20) + first_lines(exit.errors, 20);
  }
  if (Failure* failure = std::get_if<Failure>(&run.ending)) {
    if (is_linked) blame_a_call(*failure, run.answers, cases.size(), limits);
    const auto renamed = [&](const std::string& text) {
      const std::string relative =
          replaced(replaced(text, workplace() / "", ""), launcher_.folder / "", "");
      return replaced(relative, launcher_.copy_name, traits().name);
    };
    failure->site = renamed(failure->site);
    failure->log = renamed(failure->log);
    failure->detail = failure->detail.with_texts(
        [&](const std::string& text) { return Sentence(renamed(text)); });
  }
  return std::move(run);
}

Run Program::run_reusing_reports(std::span<const Board> cases, Limits limits) {
  limits.reuses_reports = false;
  limits.is_terse = true;
  Run run = Program::run(cases, limits);
  Failure* failure = std::get_if<Failure>(&run.ending);
  if (failure == nullptr || !is_crash(failure->kind)) return run;
  const std::string stack = addresses_in(failure->log);
  if (const auto known = reports_.find(stack); known != reports_.end()) {
    failure->site = known->second.site;
    failure->detail = known->second.detail;
    failure->log = known->second.log;
    return run;
  }
  limits.is_terse = false;
  run = Program::run(cases, limits);
  if (const Failure* told = failure_in(run.ending); told != nullptr && !stack.empty())
    reports_[stack] = *told;
  return run;
}

std::vector<std::string> Program::sites_of(std::span<const int> places) {
  std::vector<std::string> sites;
  if (!launcher_.observed_program.empty()) {
    sites = sites_at(launcher_.folder / launcher_.observed_program, places, launcher_.own_files);
    for (std::string& site : sites) site = replaced(site, launcher_.copy_name, traits().name);
    return sites;
  }
  for (const int line : places)
    sites.push_back(line > 0 ? fmt::format("{}:{}", traits().name, line) : "");
  return sites;
}

void Program::become_a_fork() {
  restart_work_clock();
  lessons_.emplace();
  if (launcher_.observation_file.is_absolute()) {
    static std::atomic<std::uint64_t> forks = 0;
    launcher_.observation_file += fmt::format("-{:019}", ++forks);
  }
  if (launcher_.folder.empty()) return;
  own_folder_ = std::make_shared<ScratchFolder>(launcher_.folder);
  for (const fs::directory_entry& entry : fs::directory_iterator(launcher_.folder))
    fs::create_symlink(entry.path(), own_folder_->path() / entry.path().filename());
}

std::unique_ptr<Subject> Program::copy() {
  std::unique_ptr<Subject> forked = fork();
  static_cast<Program&>(*forked).lessons_.reset();
  return forked;
}

void Program::join(Subject& forked) {
  Subject::join(forked);
  for (const auto& lesson : static_cast<Program&>(forked).lessons_.value()) lesson(meter_);
}

Program::Execution Program::execute(std::span<const Board> cases, const Allowance& allowance,
                                    const Limits& limits) {
  Command command = launcher_.command(limits.stack_bytes);
  if (limits.observation != nullptr && !launcher_.observation_file.empty())
    command.environment.push_back("PINCHECK_OBSERVATION=" + launcher_.observation_file.string());
  if (!workplace().empty()) command.folder = workplace();
  command.time_limit = std::min(allowance.time, limits.time);
  command.output_limit = allowance.output_bytes;
  command.deadline = limits.deadline;
  // Its length is fixed, because the environment takes room on the stack.
  command.environment.push_back(fmt::format("PINCHECK_MAX_TICKS={:019}", allowance.ticks));
  const std::string input = limits.write ? limits.write(cases) : to_text(cases);
  for (std::string& setting : command.environment) {
    if (limits.is_terse && contains(setting, "SAN_OPTIONS=")) setting += ":symbolize=0";
  }
  const bool is_linked = !traits().reads_files();
  OutputReader output(cases.size());
  std::string printed;
  const auto on_output = [&](std::string_view more) {
    output.add(more);
    // Linked code cannot write there, so its size is bounded by the cases.
    is_linked ? void(printed += more) : append_bounded(printed, more);
  };
  const auto start = [&] {
    output = OutputReader(cases.size());
    printed.clear();
    return run_process(command, {.input = input, .on_output = on_output});
  };
  Exit exit = launcher_.is_sanitized ? past_false_starts(start) : start();
  if (launcher_.is_sanitized && exit.how == Exit::How::timed_out &&
      read_crash_report(exit.errors)) {
    command.time_limit += time_to_symbolize;
    exit = past_false_starts(start);
  }
  if (launcher_.is_sanitized && is_sanitizer_false_start(exit)) {
    throw std::runtime_error(
        "the sanitizers cannot start on this machine; try `sysctl vm.mmap_rnd_bits=28`");
  }
  exit.output = std::move(printed);
  const Reading reading = read_meter(exit);
  Run run = read_answers(output, exit, cases.size());
  if (is_linked) read_notes(exit.output, cases, run);
  run.cpu = exit.cpu;
  run.memory_bytes = exit.peak_bytes;
  return {std::move(exit), reading, std::move(run)};
}

// A bare segmentation fault was the stack if a larger one saves the program, or fills up as well.
bool Program::has_overflowed(const Exit& exit, std::span<const Board> cases,
                             const Allowance& allowance, Limits limits) {
  // A shell passes a signal on as an exit status.
  if (exit.code != (exit.how == Exit::How::signalled ? SIGSEGV : 128 + SIGSEGV)) return false;
  const std::size_t larger = limits.stack_bytes *= 16;
  limits.observation = nullptr;
  const Exit again = execute(cases, allowance, limits).exit;
  if (again.how == Exit::How::stopped) return false;
  return again.code != exit.code || again.touched_bytes > exit.touched_bytes + larger / 2;
}

}  // namespace pincheck
