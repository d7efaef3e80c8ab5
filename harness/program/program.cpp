#include "harness/program/program.hpp"

#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {

Words sanitizer_environment() {
  return {
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0:"
      "new_delete_type_mismatch=0:quarantine_size_mb=16:verify_asan_link_order=0:color=never",
      "UBSAN_OPTIONS=print_stacktrace=1:color=never"};
}

Command judged(Words words, std::size_t stack_bytes) {
  return {.words = std::move(words),
          .environment = sanitizer_environment(),
          .stack_bytes = stack_bytes,
          .memory_bytes = judge_memory_bytes,
          .file_bytes = 64 * megabyte};
}

Program program_from_words(Words words) {
  if (words.empty()) throw UsageError("a command must follow --");
  if (!find_program(words[0]))
    throw UsageError("cannot run \"" + words[0] +
                     "\": there is no such program, or it is not executable");
  return {.name = shell_command(words), .command = [words](std::size_t stack_bytes) {
            Command command = judged(words, stack_bytes);
            // Left alone, a JVM lets garbage pile up far beyond the judge's limit.
            command.environment.emplace_back("JAVA_TOOL_OPTIONS=-Xmx256m -Xmn48m");
            return command;
          }};
}

Program sanitized_program(std::string name, Words words, const fs::path& folder) {
  const auto command = [words = std::move(words), folder](std::size_t stack_bytes) {
    Command roomy = judged(words, 64 * stack_bytes);
    roomy.memory_bytes = 8 * judge_memory_bytes;
    roomy.folder = folder;
    return roomy;
  };
  return {.name = std::move(name), .command = command, .is_sanitized = true};
}

}  // namespace pincheck
