#include "cli/board_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <array>
#include <cstring>

#include "cli/console.hpp"
#include "cli/installation.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

constexpr std::size_t max_held_cells = 20'000'000;
constexpr std::size_t max_held_cases = 200'000;

// UTF-16 is converted whole, and not as a stream.
constexpr std::size_t max_utf16_bytes = 256 * megabyte;

ByteSource bytes_from(int descriptor, const std::string& name) {
  const auto refuse = [=] {
    throw UsageError(fmt::format("cannot read {}: {}", name, std::strerror(errno)));
  };
  if (descriptor < 0) refuse();
  const auto read_some = [=](std::span<char> buffer) -> std::size_t {
    while (true) {
      throw_if_interrupted();
      const ssize_t count = read(descriptor, buffer.data(), buffer.size());
      if (count >= 0) return count;
      if (errno != EINTR) refuse();
    }
  };

  std::string text;
  std::array<char, 4096> block{};
  while (text.size() < 2 || has_utf16_mark(text)) {
    const std::size_t count = read_some(block);
    if (count == 0) {
      auto whole = std::make_shared<std::string>(has_utf16_mark(text) ? to_utf8(text) : text);
      return [whole, bytes = bytes_of(*whole)](std::span<char> buffer) { return bytes(buffer); };
    }
    if (text.append(block.data(), count).size() > max_utf16_bytes) {
      throw UsageError(name + " is over 256 MB of UTF-16; save it as UTF-8");
    }
  }
  return [=](std::span<char> buffer) mutable {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.erase(0, count);
    return count > 0 ? count : read_some(buffer);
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

std::vector<Input> regression_inputs() {
  std::vector<Input> inputs;
  for (const fs::path& file : entries_of(data_path("regressions"))) {
    if (file.extension() == ".txt") inputs.push_back(read_board_file(file));
  }
  return inputs;
}

}  // namespace pincheck::cli
