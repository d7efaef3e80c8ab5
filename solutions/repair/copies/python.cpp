// Python's copies are files, which one interpreter compiles and then runs in forks of itself.
#include <fmt/format.h>

#include "solutions/repair/copies/copier.hpp"

namespace pincheck::repair {
namespace {

class PythonCopier : public Copier {
 public:
  explicit PythonCopier(const Site& site) : site_(site) {
    batch_size = 60;
    ticks_per_step = 1.5;
    most_ticks_per_step = 60;
  }

  std::string list_syntax(const std::string& text) const override {
    const fs::path file = site_.new_folder() / "solution.py";
    site_.put(file, text);
    return site_.output_of(script("list_syntax.py") + Words{file});
  }

  std::string probe(int number) const override { return fmt::format("_pincheck_ran({})", number); }

  // One that does not compile fails every run.
  Runner build(const Syntax&, std::span<const std::string> texts, Build,
               const fs::path& folder) const override {
    for (std::size_t copy = 0; copy < texts.size(); ++copy)
      site_.put(folder / fmt::format("{}.py", copy), texts[copy]);
    const Words words = script("run_copies.py") + Words{folder, site_.build_folder.source_folder};
    return {site_.build_folder.housed(plain_launcher(words)).command(judge_stack_bytes),
            std::vector(texts.size(), true)};
  }

 private:
  Words script(const char* name) const {
    return site_.tools.command + Words{site_.build_folder.runtime_folder / name};
  }

  const Site& site_;
};

}  // namespace

std::unique_ptr<Copier> python_copier(const Site& site) {
  return std::make_unique<PythonCopier>(site);
}

}  // namespace pincheck::repair
