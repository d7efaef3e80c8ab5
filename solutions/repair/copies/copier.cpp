#include "solutions/repair/copies/copier.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace pincheck::repair {

Exit Site::run_tool(Words words) const {
  Exit exit = build_folder.run_tool(std::move(words), deadline);
  deadline.throw_if_passed();
  return exit;
}

std::string Site::output_of(Words words) const {
  // An Exit keeps only the two ends of a long output.
  std::string output;
  const Exit exit =
      build_folder.run_tool(words, deadline, [&](std::string_view more) { output += more; });
  deadline.throw_if_passed();
  if (!exit.succeeded()) {
    throw std::runtime_error(fmt::format("{} {}: {}", fs::path(words[0]).filename().string(),
                                         describe(exit), trimmed(first_lines(exit.errors, 4))));
  }
  return output;
}

fs::path Site::new_folder() const {
  fs::path folder = fmt::format("repair/{}", ++folders);
  fs::create_directories(build_folder.path() / folder);
  return folder;
}

void Site::put(const fs::path& file, std::string_view text) const {
  write_file(build_folder.path() / file, text);
}

}  // namespace pincheck::repair
