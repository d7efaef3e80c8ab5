// The inputs that one process of the target has run, in order. A failure that needs the calls
// before it is replayed from this, even if the process died of it.
#pragma once

#include "board/board.hpp"
#include "support/files.hpp"

namespace pincheck::fuzz {

class Journal {
 public:
  // It is full at that share of what can be replayed.
  explicit Journal(const fs::path& file, double share = 1);

  // Writes the input's length in four bytes, and then the input.
  void add(std::string_view bytes, std::span<const Board> cases);

  // The corpus comes first, and must leave room for fuzzing however large it is.
  void start_counting() { is_counting_ = true; }

  // More calls could not be replayed, so the process should give way to a fresh one.
  bool is_full() const;

 private:
  Descriptor file_;
  double share_;
  bool is_counting_ = false;
  std::size_t cases_ = 0;
  std::size_t cells_ = 0;
};

std::vector<std::string_view> inputs_in(std::string_view journal);

// The cases that the subject was called with.
Input calls_in(std::string_view journal, bool is_legal_only);

}  // namespace pincheck::fuzz
