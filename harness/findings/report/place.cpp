#include "harness/findings/report/place.hpp"

#include <cstdlib>

#include "support/text.hpp"

namespace pincheck {
namespace {

// A site has only the name of its file.
fs::path file_named(const fs::path& name, const OwnFiles& own) {
  const auto source = std::ranges::find(own.sources, name, &fs::path::filename);
  if (source != own.sources.end()) return source->lexically_normal();
  for (const fs::path& folder : own.folders) {
    std::error_code unreadable;
    for (fs::recursive_directory_iterator entry(folder, unreadable); entry != end(entry);
         entry.increment(unreadable)) {
      if (entry->path().filename().native().starts_with('.')) entry.disable_recursion_pending();
      if (entry->path().filename() == name) return entry->path();
    }
  }
  return name;
}

}  // namespace

// A site is "a.cpp:12" or "a.cpp:12-20", unless it names a law.
Place place_of(const std::string& site, const Origin& origin) {
  const std::size_t colon = site.rfind(':');
  if (colon == std::string::npos) return origin.entry;
  return {file_named(site.substr(0, colon), origin.own_files), std::atoi(&site[colon + 1])};
}

fs::path repository_of(const fs::path& path) {
  std::error_code unreadable;
  for (fs::path folder = path; folder.is_absolute() && folder.has_relative_path();
       folder = folder.parent_path()) {
    if (fs::exists(folder / ".git", unreadable)) return folder;
  }
  // Where there is no git, GitHub unpacks the files alone.
  const char* workspace = std::getenv("GITHUB_WORKSPACE");
  return workspace != nullptr && path.native().starts_with(workspace) ? workspace : "";
}

// Only where a word begins, since two parts of a subject's text must not grow together. The last
// two are a line break as XML and JSON spell it.
std::string relative_to(const fs::path& repository, std::string text) {
  if (repository.empty()) return text;
  const std::string top = repository / "";
  for (const char* before : {" ", "\n", "\"", "'", "[", "(", "=", "&#x0A;", "\\n"}) {
    const std::string in_full = before + top;
    text = replaced(std::move(text), in_full, before);
  }
  return text;
}

std::string name_for_a_report(const fs::path& file) {
  const fs::path repository = repository_of(file);
  const std::string top = (repository.empty() ? fs::current_path() : repository) / "";
  return file.native().starts_with(top) ? file.native().substr(top.size()) : file.native();
}

}  // namespace pincheck
