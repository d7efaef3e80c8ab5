// Runs another program so that nothing it does can hang this one or outlive it. Not a sandbox.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/deadline.hpp"
#include "support/files.hpp"

namespace pincheck {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

using Words = std::vector<std::string>;

inline Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

// LLVM's and GNU's tools wait minutes for a server of debug symbols that cannot be reached.
inline constexpr const char* no_symbol_server = "DEBUGINFOD_URLS=";

struct Command {
  // The first word is looked up on PATH unless it has a slash.
  Words words;
  // Runs in a fork of this process instead, and gives its exit status.
  std::function<int()> function;
  // NAME=VALUE, over this process's environment.
  Words environment;
  fs::path folder;
  std::optional<std::size_t> stack_bytes;
  // Of memory in use. Address space is not limited: that would kill the JVM and the sanitizers.
  std::optional<std::size_t> memory_bytes;
  std::optional<std::size_t> file_bytes;
  // Of Exit::time, so that a busy machine causes no time-out.
  Seconds time_limit = forever;
  // Printing more than this on both streams together is a time-out too.
  std::uint64_t output_limit = UINT64_MAX;
  // It is stopped then, which says nothing about it.
  Deadline deadline;
};

struct Streams {
  // Given as a file, so a program that never reads blocks nobody.
  std::string_view input;
  // Without a receiver, the start and the end of the stream are kept in the Exit.
  std::function<void(std::string_view)> on_output;
  std::function<void(std::string_view)> on_errors;
  // Asked several times a second.
  std::function<bool()> should_stop;
};

struct Exit {
  enum class How { exited, signalled, timed_out, out_of_memory, stopped };

  How how = How::exited;
  // The exit status or the signal.
  int code = 0;
  // Processor time, and the time in which all its threads slept. Waiting for a processor is free.
  Seconds time{0};
  Seconds cpu{0};
  std::size_t touched_bytes = 0;
  // Of memory in use. Below what this process has, it is an upper bound, from the pages touched.
  std::size_t peak_bytes = 0;
  std::uint64_t output_bytes = 0;
  std::string output;
  std::string errors;

  bool succeeded() const { return how == How::exited && code == 0; }
};

// Runs the command in a process group of its own, and kills the group before it returns or throws.
// Throws Interrupted on an interrupt, and std::system_error if the program cannot be started.
Exit run_process(const Command& command, const Streams& streams = {});

// Puts a descriptor that refuses all use into each closed standard stream. Otherwise the next file
// to be opened would take its place.
void occupy_standard_streams();

// The absolute path of an executable file, looked up as a shell would.
std::optional<fs::path> find_program(const std::string& name);

// "exited with status 1", "was killed by signal 11 (Segmentation fault)".
Sentence in_words(const Exit& exit);
inline std::string describe(const Exit& exit) { return in_words(exit).english(); }

// Appends to a log that keeps its start and its end, however much is written.
void append_bounded(std::string& log, std::string_view more);

// Of this process, and of the children that it has seen end.
Seconds processor_time();

// The cores that this process may use, and that its quota lets it keep busy.
int core_count();

}  // namespace pincheck
