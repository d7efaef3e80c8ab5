#include "fuzz/campaign/searched_corpus.hpp"

#include "fuzz/campaign/corpus.hpp"
#include "fuzz/target/mutator.hpp"

namespace pincheck::fuzz {

void GameCorpus::catch_up() {
  const std::lock_guard lock(mutex_);
  for (const fs::path& file : all_inputs(campaign_, name_of(TargetKind::differential))) {
    const std::optional<std::string> bytes =
        names_.insert(file.filename()).second ? read_if_present(file) : std::nullopt;
    if (!bytes) continue;
    not_yet_run_.push_back(*bytes);
    const Board board = cases_to_run(*bytes, subject_.domain.is_legal_only).back();
    if (const std::optional<Start> start = fast_answer(board).start)
      add(features_of({board, *start}), *bytes);
  }
}

bool GameCorpus::offer(const DecidingGame& best) {
  const GameFeatures features = features_of(best);
  const std::lock_guard lock(mutex_);
  if ((features & ~features_).none()) return false;
  const std::string bytes = encode({best.game.board});
  add_to_corpus(shard_.corpus(TargetKind::differential), bytes);
  names_.insert(corpus_name_of(bytes));
  return add(features, bytes);
}

bool GameCorpus::add(const GameFeatures& features, const std::string& bytes) {
  if ((features & ~features_).none()) return false;
  features_ |= features;
  parents_.push_back(bytes);
  return true;
}

int GameCorpus::features() {
  const std::lock_guard lock(mutex_);
  return static_cast<int>(features_.count());
}

Draw GameCorpus::inputs_and_edits(Random random) {
  const auto mutator = std::make_shared<Mutator>(subject_, subject_.domain.max_size);
  return [this, mutator, random]() mutable {
    std::unique_lock lock(mutex_);
    std::string bytes;
    if (not_yet_run_.empty()) {
      const Input parent = decode(parents_.empty() ? "" : random.pick(parents_));
      lock.unlock();
      bytes = encode(mutator->mutate(parent, random));
    } else {
      bytes = std::move(not_yet_run_.back());
      not_yet_run_.pop_back();
    }
    return cases_to_run(bytes, subject_.domain.is_legal_only);
  };
}

void Extremes::catch_up() {
  const std::lock_guard lock(mutex_);
  // A board that is gone from every shard is forgotten, which keeps the memory level.
  std::set<std::string> present;
  for (const fs::path& file : all_inputs(campaign_, extremes_corpus)) {
    present.insert(file.filename());
    if (!names_.contains(file.filename())) waiting_.push_back(file);
  }
  names_ = std::move(present);
  std::erase_if(waiting_, [&](const fs::path& file) { return !names_.contains(file.filename()); });
}

Input Extremes::next_earlier_one() {
  const std::lock_guard lock(mutex_);
  if (waiting_.empty()) return {};
  const std::optional<std::string> bytes = read_if_present(waiting_.back());
  waiting_.pop_back();
  return bytes ? Input{cases_to_run(*bytes, true).back()} : Input{};
}

void Extremes::keep(const Records& records) {
  const std::lock_guard lock(mutex_);
  const fs::path folder = shard_.corpus(extremes_corpus);
  std::set<std::string> holders;
  for (const bool are_large : {false, true}) {
    for (const Records::Holder& holder : records.holders(are_large)) {
      const std::string bytes = encode({*holder});
      holders.insert(corpus_name_of(bytes));
      add_to_corpus(folder, bytes);
    }
  }
  names_.insert(holders.begin(), holders.end());
  for (const fs::path& file : files_in(folder)) {
    const bool is_waiting = std::ranges::count(waiting_, file.filename(), &fs::path::filename) > 0;
    if (!is_waiting && !holders.contains(file.filename())) fs::remove(file);
  }
}

}  // namespace pincheck::fuzz
