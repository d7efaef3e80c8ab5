#include "cli/board_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <array>
#include <cstring>

#include "cli/console.hpp"
#include "cli/installation.hpp"
#include "fuzz/target/encoding.hpp"
#include "harness/findings/store.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

constexpr std::size_t max_held_cells = 20'000'000;
constexpr std::size_t max_held_cases = 200'000;
// More than that many cells take in the judge's format.
constexpr std::size_t max_copied_bytes = 4 * max_held_cells;

// UTF-16 is converted whole, and not as a stream.
constexpr std::size_t max_utf16_bytes = 256 * megabyte;

ByteSource bytes_owning(std::string text) {
  auto whole = std::make_shared<std::string>(std::move(text));
  return [whole, bytes = bytes_of(*whole)](std::span<char> buffer) { return bytes(buffer); };
}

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
      return bytes_owning(has_utf16_mark(text) ? to_utf8(text) : text);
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

std::string file_of(const std::string& path) {
  std::error_code unreadable;
  if (!fs::is_directory(path, unreadable)) return path;
  const fs::path file = fs::path(path) / "input.txt";
  if (!fs::exists(file, unreadable))
    throw UsageError(path + " is a folder, but not a finding's: it has no input.txt");
  return file;
}

// Any bytes are boards, so only its name can tell one: a campaign and libFuzzer both name an input
// by its hash. Those of the reader target are text.
bool is_corpus_input(const fs::path& file) {
  const std::string name = file.filename();
  const std::string hash = name.substr(name.rfind('-') + 1);
  std::error_code unreadable;
  if ((hash.size() != 16 && hash.size() != 40) ||
      hash.find_first_not_of("0123456789abcdef") != std::string::npos ||
      fs::absolute(file).parent_path().filename() == "reader" ||
      !fs::is_regular_file(file, unreadable) || fs::file_size(file) > fuzz::max_encoded_bytes)
    return false;
  try {
    read_cases(read_file(file));
    return false;
  } catch (const TextError&) {
    return true;
  }
}

ByteSource bytes_of_corpus_input(const fs::path& file, CorpusInput form) {
  const std::string bytes = read_file(file);
  return bytes_owning(
      to_text(form == CorpusInput::as_stored
                  ? fuzz::decode(bytes)
                  : fuzz::cases_to_run(bytes, form == CorpusInput::as_run_by_a_solution)));
}

ByteSource copied_to(std::string* copy, ByteSource bytes) {
  if (copy == nullptr) return bytes;
  return [copy, bytes = std::move(bytes)](std::span<char> buffer) {
    const std::size_t count = bytes(buffer);
    if (copy->size() < max_copied_bytes) copy->append(buffer.data(), count);
    return count;
  };
}

}  // namespace

BoardFile::BoardFile(const std::string& path, CorpusInput form, std::string* copy)
    : name_(path == "-" ? "standard input" : file_of(path)),
      descriptor_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : open(name_.c_str(), O_RDONLY | O_CLOEXEC)),
      reader_(copied_to(copy, descriptor_ && is_corpus_input(name_)
                                  ? bytes_of_corpus_input(name_, form)
                                  : bytes_from(descriptor_.get(), name_))) {}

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
  for (const std::string& warning : in_english(reader_.warnings())) warn(name_ + ": " + warning);
}

GivenFile read_board_file(const std::string& path, CorpusInput form) {
  GivenFile given;
  BoardFile file(path, form, &given.text);
  Input& cases = given.cases;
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
  return given;
}

std::vector<Input> regression_inputs() {
  std::vector<Input> inputs;
  for (const fs::path& file : kept_files_in(data_path("regressions")))
    inputs.push_back(read_board_file(file).cases);
  return inputs;
}

}  // namespace pincheck::cli
