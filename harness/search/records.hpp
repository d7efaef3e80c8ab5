// The boards on which a subject's own quantities went furthest, as in PerfFuzz.
#pragma once

#include "harness/generators/random.hpp"
#include "harness/subjects/subject.hpp"

namespace pincheck {

// Boards up to this size have records of their own: they are cheap to climb on, and what is extreme
// on them often is so when it is repeated.
inline constexpr int max_size_of_a_model = 24;

class Records {
 public:
  using Holder = std::shared_ptr<const Board>;

  template <typename Value>
  struct Record {
    Value value{};
    // Null if there is none yet.
    Holder board;
  };

  // Keeps the board if it sets any.
  void offer(const Board& board, const Observation& seen, std::size_t memory_bytes = 0);
  Records& operator+=(const Records& other);

  // For a board that it did not finish, or that was too dear to run.
  void expect(const Board& board, Seconds work);
  void correct_expectation(Seconds work) { expected_slowest_.value = work; }

  // Of the small boards or of the others, each once; the latest last.
  const std::vector<Holder>& holders(bool are_large) const { return holders_[are_large ? 1 : 0]; }

  // Notes the quantities that are higher after two cases than after either alone, other than mere
  // counts: the subject adds those up from case to case.
  void note_sums(const Observation& alone, const Observation& together);
  std::vector<Holder> holders_of_sums() const;

  // One of the holders, or null. It favours a board that has beaten a record by far, until that has
  // had its chances.
  Holder next_parent(bool is_large, Random& random);

  const Record<Seconds>& slowest() const { return slowest_; }
  const Record<Seconds>& expected_slowest() const { return expected_slowest_; }
  const Record<std::size_t>& most_memory() const { return most_memory_; }

  // The edges or loops that were taken; and the powers of two that any quantity has passed.
  int edges() const;
  int features() const;

 private:
  void add_holder(const Holder& latest, double promise);

  // Each of these is for the small boards, and then for the others.
  std::array<std::map<Quantity, Record<long long>>, 2> quantities_;
  std::array<std::vector<Holder>, 2> holders_;
  std::map<Holder, double> promises_;
  std::set<Quantity> sums_;

  Record<Seconds> slowest_;
  Record<Seconds> expected_slowest_;
  // The system's figure is noisy, so nothing climbs on it. The heap and the stack are quantities.
  Record<std::size_t> most_memory_;
};

}  // namespace pincheck
