#include "properties/minimizer/shrinker.hpp"

#include "board/legality.hpp"
#include "properties/minimizer/order.hpp"
#include "support/hash.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

// Early candidates are the likeliest to fail, and what follows a failure in its batch is wasted.
constexpr std::size_t first_batch_size = 4;
constexpr std::size_t max_batch_cells = 400'000;
constexpr std::size_t history_length = 32;

std::size_t cells_in(const Input& input) {
  std::size_t cells = 0;
  for (const Board& board : input) cells += board.cell_count();
  return cells;
}

}  // namespace

std::uint64_t fingerprint(const Input& input) {
  std::uint64_t hash = 0;
  for (const Board& board : input) {
    hash = hash_bytes({reinterpret_cast<const char*>(board.tiles().data()), board.tiles().size()},
                      hash);
  }
  return hash;
}

Shrinker::Shrinker(FailingInput original, Check& check, const MinimizeOptions& options)
    : check_(check),
      options_(options),
      timer_(options.budget),
      keeps_judge_legal_(is_judge_legal(original.input)),
      history_{std::move(original)} {}

int Shrinker::min_size() const { return keeps_judge_legal_ ? judge_min_size : 1; }

bool Shrinker::run(const Pass& pass) {
  // After a success the pass starts over on the new best, but is fast-forwarded to where it was:
  // what was needed a moment ago is mostly needed still. The caller's next round tries it again.
  std::size_t resume_at = 0;
  for (bool has_improved = false;; has_improved = true) {
    const FailingInput current = best();
    std::vector<Input> batch;
    std::vector<std::size_t> ordinals;
    std::size_t batch_limit = first_batch_size;
    std::size_t proposed = 0;
    bool is_outdated = false;

    const auto flush = [&] {
      if (const std::optional<std::size_t> place = try_batch(batch, pass.name)) {
        resume_at = ordinals[*place];
        is_outdated = true;
      }
      batch.clear();
      ordinals.clear();
      batch_limit = std::min(4 * batch_limit, check_.batch_size());
    };
    pass.propose(current.input, current.failure, min_size(), [&](Input candidate) {
      throw_if_interrupted();
      if (timer_.expired()) throw OutOfTime{};
      const std::size_t ordinal = proposed++;
      if (ordinal < resume_at || !is_worth_trying(candidate)) return false;
      const std::size_t cells = cells_in(candidate);
      batch.push_back(std::move(candidate));
      ordinals.push_back(ordinal);
      if (batch.size() >= std::min(batch_limit, check_.batch_size()) ||
          batch.size() * cells > max_batch_cells)
        flush();
      return is_outdated;
    });
    if (!batch.empty()) flush();
    if (!is_outdated) return has_improved;
  }
}

bool Shrinker::is_worth_trying(const Input& candidate) const {
  return !candidate.empty() && is_simpler(candidate, best().input) &&
         (!keeps_judge_legal_ || is_judge_legal(candidate)) &&
         !rejected_.contains(fingerprint(candidate)) &&
         (!options_.admits || options_.admits(candidate));
}

std::optional<std::size_t> Shrinker::try_batch(std::span<const Input> batch,
                                               std::string_view pass_name) {
  if (options_.on_progress) options_.on_progress(best().input, calls_, pass_name);
  std::optional<Hit> hit = check_.first_like(best().failure, batch, timer_);
  calls_ += hit ? hit->index + 1 : batch.size();
  // A check that ran out of time may not have tried them all.
  if (!hit && timer_.expired()) throw OutOfTime{};
  for (const Input& passed : batch.first(hit ? hit->index : batch.size()))
    rejected_.insert(fingerprint(passed));
  if (!hit) return std::nullopt;
  history_.push_back({batch[hit->index], std::move(hit->failure)});
  if (history_.size() > history_length) history_.pop_front();
  return hit->index;
}

}  // namespace pincheck
