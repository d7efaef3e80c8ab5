#include "fuzz/target/journal.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cstring>

#include "fuzz/target/encoding.hpp"
#include "harness/subjects/subject.hpp"
#include "support/errors.hpp"

namespace pincheck::fuzz {
namespace {

// Twice round a 16-bit stamp, and within what a command holds of a board file.
constexpr std::size_t max_cases = 150'000;
constexpr std::size_t max_cells = 15'000'000;

using Length = std::uint32_t;

}  // namespace

Journal::Journal(const fs::path& file, double share)
    : file_(open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)), share_(share) {
  if (!file_) throw_errno("cannot write " + file.string());
}

void Journal::add(std::string_view bytes, std::span<const Board> cases) {
  const auto length = static_cast<Length>(bytes.size());
  std::string entry(reinterpret_cast<const char*>(&length), sizeof length);
  write_all(file_.get(), entry.append(bytes), "the journal");
  if (!is_counting_) return;
  cases_ += cases.size();
  cells_ += cells_in(cases);
}

bool Journal::is_full() const {
  return cases_ >= share_ * max_cases || cells_ >= share_ * max_cells;
}

std::vector<std::string_view> inputs_in(std::string_view journal) {
  std::vector<std::string_view> inputs;
  while (journal.size() >= sizeof(Length)) {
    Length length = 0;
    std::memcpy(&length, journal.data(), sizeof length);
    inputs.push_back(journal.substr(sizeof length, length));
    journal.remove_prefix(sizeof length + inputs.back().size());
  }
  return inputs;
}

Input calls_in(std::string_view journal, bool is_legal_only) {
  Input calls;
  for (const std::string_view bytes : inputs_in(journal))
    std::ranges::move(cases_to_run(bytes, is_legal_only), std::back_inserter(calls));
  return calls;
}

}  // namespace pincheck::fuzz
