#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "board/board.hpp"
#include "properties/failure.hpp"
#include "support/time.hpp"

namespace pincheck {

// One of several inputs, and how it failed.
struct Hit {
  std::size_t index = 0;
  Failure failure;
};

// Subject × input → pass, or a failure. Every run starts the subject afresh.
//
// Only run() must be written. The rest lets a check that starts processes be fast and careful.
class Check {
 public:
  virtual ~Check() = default;

  virtual std::optional<Failure> run(const Input& input) = 0;

  // Like run(), but slow and sure: the last word before a failure is reported.
  virtual std::optional<Failure> confirm(const Input& input) { return run(input); }

  // Announces that smaller versions of this failing input are about to be tried.
  virtual void rehearse(const Input&, const Failure&) {}

  // The first candidate that fails like `failure`. Once `timer` expires it may give up.
  virtual std::optional<Hit> first_like(const Failure& failure, std::span<const Input> candidates,
                                        const Timer& timer);

  // How many candidates are worth handing over at once.
  virtual std::size_t batch_size() const { return 1; }

  // How many small boards it can try in some seconds, with that much time left. A check that is
  // repeatable ignores the time, so that its results are repeatable too.
  virtual std::uint64_t affordable_boards(Seconds) const { return 800'000; }

  // False if one input may pass in one run and fail in the next.
  virtual bool is_repeatable() const { return true; }
};

// Runs a check of one case, and turns what the subject throws into a failure.
std::optional<Failure> catching_breakdowns(const std::function<std::optional<Failure>()>& check);

}  // namespace pincheck
