// What the search of a campaign keeps, and takes up again in a later run or another shard. Both
// classes are for any thread.
#pragma once

#include <mutex>
#include <set>

#include "fuzz/campaign/layout.hpp"
#include "fuzz/target/feedback.hpp"
#include "harness/search/records.hpp"
#include "harness/search/sources/source.hpp"

namespace pincheck::fuzz {

// The corpus where libFuzzer does not keep it: each board whose best game had a new feature.
class GameCorpus {
 public:
  GameCorpus(const CampaignFolder& campaign, ShardFolder shard, Traits subject)
      : campaign_(campaign), shard_(std::move(shard)), subject_(std::move(subject)) {}

  // Reads the inputs of all shards that are new to it.
  void catch_up();

  // Stores the board if it has a new feature, and says whether it did.
  bool offer(const DecidingGame& best);
  int features();

  // Each input that it has read, once; and then edits of those that brought a feature.
  Draw inputs_and_edits(Random random);

 private:
  bool add(const GameFeatures& features, const std::string& bytes);

  const CampaignFolder& campaign_;
  ShardFolder shard_;
  Traits subject_;
  std::mutex mutex_;
  std::set<std::string> names_;
  std::vector<std::string> not_yet_run_;
  std::vector<std::string> parents_;
  GameFeatures features_;
};

// The boards that hold the records of the subject's own quantities.
class Extremes {
 public:
  Extremes(const CampaignFolder& campaign, ShardFolder shard)
      : campaign_(campaign), shard_(std::move(shard)) {}

  // Notes the boards of all shards that are new to it, and gives each of them once.
  void catch_up();
  Input next_earlier_one();

  // Stores the holders. The shard's other boards go, unless they have yet to be measured.
  void keep(const Records& records);

 private:
  const CampaignFolder& campaign_;
  ShardFolder shard_;
  std::mutex mutex_;
  std::set<std::string> names_;
  std::vector<fs::path> waiting_;
};

}  // namespace pincheck::fuzz
