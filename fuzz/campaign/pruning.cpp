#include "fuzz/campaign/pruning.hpp"

#include <algorithm>
#include <set>

#include "fuzz/campaign/corpus.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {
namespace {

// About as many as a pruned corpus has.
constexpr std::size_t max_unexamined = 2000;

std::set<std::string> examined_names(const ShardFolder& shard, TargetKind target) {
  const std::string text = read_if_present(shard.examined(target)).value_or("");
  std::set<std::string> names;
  for (const std::string_view name : lines_of(text)) names.emplace(name);
  return names;
}

// An input that no shard has any more is forgotten.
void note_as_examined(const CampaignFolder& campaign, const ShardFolder& shard, TargetKind target,
                      std::span<const fs::path> inputs) {
  std::set<std::string> names = examined_names(shard, target);
  for (const fs::path& input : inputs) names.insert(input.filename());
  std::string text;
  for (const fs::path& input : all_inputs(campaign, name_of(target))) {
    if (names.contains(input.filename())) text += input.filename().string() + '\n';
  }
  write_file(shard.examined(target), text);
}

}  // namespace

std::vector<fs::path> unexamined_inputs(const CampaignFolder& campaign, const ShardFolder& shard,
                                        TargetKind target) {
  std::set<std::string> known = examined_names(shard, target);
  for (const fs::path& file : files_in(shard.corpus(target))) known.insert(file.filename());
  std::vector<fs::path> inputs = all_inputs(campaign, name_of(target));
  std::erase_if(inputs, [&](const fs::path& input) { return known.contains(input.filename()); });
  inputs.resize(std::min(inputs.size(), max_unexamined));
  return inputs;
}

void prune_corpus(const CampaignFolder& campaign, const ShardFolder& shard, TargetKind target,
                  const Distiller& distil) {
  fs::remove_all(shard.pruning());
  const fs::path all = shard.pruning() / "all";
  const fs::path kept = shard.pruning() / "kept";
  fs::create_directories(all);
  fs::create_directories(kept);
  // Workers go on adding inputs, so this works on links to those that are there now. Another shard
  // may remove its own at any time.
  for (const fs::path& file : files_in(shard.corpus(target)))
    fs::create_symlink(file, all / file.filename());
  std::vector<fs::path> examined = unexamined_inputs(campaign, shard, target);
  for (const fs::path& file : examined) {
    if (const std::optional<std::string> bytes = read_if_present(file)) add_to_corpus(all, *bytes);
  }

  const std::optional<std::size_t> count = distil(shard.pruning());
  std::set<std::string> names;
  for (const fs::path& file : entries_of(kept)) names.insert(corpus_name_of(read_file(file)));
  // On a full disk libFuzzer writes empty files and still exits 0; their names then match nothing.
  if (!names.empty() && count == names.size() &&
      std::ranges::all_of(names, [&](const std::string& name) { return fs::exists(all / name); })) {
    for (const std::string& name : names)
      add_to_corpus(shard.corpus(target), read_file(all / name));
    for (const fs::path& file : entries_of(all)) {
      if (!names.contains(file.filename())) fs::remove(shard.corpus(target) / file.filename());
      examined.push_back(file);
    }
    note_as_examined(campaign, shard, target, examined);
  }
  fs::remove_all(shard.pruning());
}

}  // namespace pincheck::fuzz
