#include "fuzz/campaign/corpus.hpp"

#include <set>

#include "support/hash.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {

std::string corpus_name_of(std::string_view bytes) { return hex_digits(hash_bytes(bytes), 16); }

bool add_to_corpus(const fs::path& corpus, std::string_view bytes) {
  const fs::path file = corpus / corpus_name_of(bytes);
  if (fs::exists(file)) return false;
  write_file(file, bytes);
  return true;
}

void take_in_new_inputs(const ShardFolder& shard, const WorkerFolder& worker, TargetKind target) {
  fs::create_directories(shard.corpus(target));
  for (const fs::path& file : files_in(worker.new_inputs(target))) {
    fs::rename(file, shard.corpus(target) / corpus_name_of(read_file(file)));
  }
}

void add_starting_inputs(const CampaignFolder& campaign, const ShardFolder& shard,
                         TargetKind target, const fs::path& folder) {
  std::set<std::string> present;
  for (const fs::path& file : all_inputs(campaign, name_of(target)))
    present.insert(file.filename());
  for (const fs::path& file : files_in(folder)) {
    const std::string bytes = read_file(file);
    if (!present.contains(corpus_name_of(bytes))) add_to_corpus(shard.corpus(target), bytes);
  }
}

void set_aside_damaged_inputs(const ShardFolder& shard, const Warn& warn) {
  for (const std::string corpus : all_corpora) {
    for (const fs::path& file : files_in(shard.corpus(corpus))) {
      if (file.filename() == corpus_name_of(read_file(file))) continue;
      shard.set_aside(file, "its bytes do not match its name", warn);
    }
  }
}

std::vector<fs::path> all_inputs(const CampaignFolder& campaign, const std::string& corpus) {
  std::vector<fs::path> inputs;
  std::set<std::string> names;
  for (const ShardFolder& shard : campaign.shards()) {
    for (const fs::path& file : files_in(shard.corpus(corpus))) {
      if (names.insert(file.filename()).second) inputs.push_back(file);
    }
  }
  return inputs;
}

}  // namespace pincheck::fuzz
