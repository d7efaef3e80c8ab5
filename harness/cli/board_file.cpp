#include "harness/cli/board_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <cstring>

#include "harness/cli/console.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr std::size_t max_held_cells = 20'000'000;
constexpr std::size_t max_held_cases = 200'000;

[[noreturn]] void refuse(const std::string& name) {
  throw UsageError(fmt::format("cannot read {}: {}", name, std::strerror(errno)));
}

ByteSource bytes_from(int descriptor, const std::string& name) {
  if (descriptor < 0) refuse(name);
  return [=](std::span<char> buffer) -> std::size_t {
    while (true) {
      throw_if_interrupted();
      const ssize_t count = read(descriptor, buffer.data(), buffer.size());
      if (count >= 0) return count;
      if (errno != EINTR) refuse(name);
    }
  };
}

}  // namespace

BoardFile::BoardFile(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      reader_(bytes_from(descriptor_.get(), name_)) {}

std::optional<Board> BoardFile::next() {
  try {
    std::optional<Board> board = reader_.next();
    if (!board) print_warnings();
    return board;
  } catch (const TextError& error) {
    print_warnings();
    throw UsageError(name_ + ": " + error.what());
  }
}

void BoardFile::print_warnings() {
  if (std::exchange(has_warned_, true)) return;
  for (const std::string& warning : reader_.warnings()) warn(name_ + ": " + warning);
}

Input read_board_file(const std::string& path) {
  BoardFile file(path);
  Input cases;
  std::size_t cells = 0;
  while (std::optional<Board> board = file.next()) {
    cells += board->cell_count();
    if (cells > max_held_cells || cases.size() == max_held_cases) {
      throw UsageError(fmt::format("{}: case {}: this command holds at most {} cases and {} cells",
                                   path, cases.size() + 1, grouped(max_held_cases),
                                   grouped(max_held_cells)));
    }
    cases.push_back(*std::move(board));
  }
  return cases;
}

}  // namespace pincheck
