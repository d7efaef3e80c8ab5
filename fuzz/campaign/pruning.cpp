#include "fuzz/campaign/pruning.hpp"

#include <algorithm>
#include <set>

#include "fuzz/campaign/corpus.hpp"

namespace pincheck::fuzz {

void prune_corpus(const ShardFolder& shard, TargetKind target, const Distiller& distil) {
  // Workers go on adding inputs, so this works on links to those that are there now.
  fs::remove_all(shard.pruning());
  const fs::path all = shard.pruning() / "all";
  const fs::path kept = shard.pruning() / "kept";
  fs::create_directories(all);
  fs::create_directories(kept);
  for (const fs::path& file : files_in(shard.corpus(target)))
    fs::create_symlink(file, all / file.filename());

  const std::optional<std::size_t> count = distil(shard.pruning());
  std::set<std::string> names;
  for (const fs::path& file : entries_of(kept)) names.insert(corpus_name_of(read_file(file)));
  // On a full disk libFuzzer writes empty files and still exits 0; their names then match nothing.
  const bool is_whole =
      !names.empty() && count == names.size() &&
      std::ranges::all_of(names, [&](const std::string& name) { return fs::exists(all / name); });
  for (const fs::path& file : entries_of(all)) {
    if (is_whole && !names.contains(file.filename()))
      fs::remove(shard.corpus(target) / file.filename());
  }
  fs::remove_all(shard.pruning());
}

}  // namespace pincheck::fuzz
