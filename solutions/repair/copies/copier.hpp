// What a repair needs of a language: its parser, and a way to build many copies of a source into
// one program. Compiling each apart would take half a second or more.
#pragma once

#include <memory>
#include <span>

#include "solutions/repair/syntax.hpp"
#include "solutions/solution.hpp"

namespace pincheck::repair {

// The solution's build folder, and the time that is left. It is for any thread.
struct Site {
  // Throws Deadline::Passed once the time is over.
  Exit run_tool(Words words) const;
  // The standard output of one of pincheck's own tools. Throws if it fails.
  std::string output_of(Words words) const;
  // A new folder in the build folder, relative to that.
  fs::path new_folder() const;
  void put(const fs::path& file, std::string_view text) const;

  const BuildFolder& build_folder;
  const Tools& tools;
  Deadline deadline;
  mutable std::atomic<int> folders = 0;
};

struct Runner {
  Command command;
  // For each copy, whether it compiled.
  std::vector<bool> has;
};

class Copier {
 public:
  virtual ~Copier() = default;

  // As syntax.hpp says.
  virtual std::string list_syntax(const std::string& text) const = 0;

  // The statement by which a copy tells that it got there.
  virtual std::string probe(int number) const = 0;

  // The texts are edited copies of `syntax`. The folder is for this runner alone.
  virtual Runner build(const Syntax& syntax, std::span<const std::string> texts, Build build,
                       const fs::path& folder) const = 0;

  // How many copies repay the start of the compiler. Later batches are larger.
  std::size_t batch_size = 0;
  // The ticks that an ordinary solution takes for a step of the ball, and those of one that clears
  // arrays of the largest size for every game.
  double ticks_per_step = 0;
  double most_ticks_per_step = 0;
};

// `parser` is the program made of clang/.
std::unique_ptr<Copier> native_copier(const Site& site, const fs::path& parser);
std::unique_ptr<Copier> java_copier(const Site& site);
std::unique_ptr<Copier> python_copier(const Site& site);

}  // namespace pincheck::repair
