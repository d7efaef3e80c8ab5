#include "harness/subjects/named.hpp"

#include "harness/subjects/faults/catalogue.hpp"
#include "support/text.hpp"

namespace pincheck {

std::string NamedSubject::name() const {
  if (command) return shell_command(*command);
  if (is_our_own()) return subject_named(fault).traits().name;
  return (source.empty() ? target : source).filename();
}

std::string NamedSubject::in_full() const {
  if (command) return name() + " in " + folder.string();
  return is_our_own() ? name() : words().back();
}

Words NamedSubject::words() const {
  if (!source.empty()) return {fs::absolute(source).lexically_normal()};
  if (!target.empty()) return {"--target", target};
  if (!fault.empty()) return {"--fault", fault};
  if (!command) return {};
  Words words{"--"};
  for (const std::string& word : *command) {
    std::error_code no_path;
    // A first word without a slash is looked up on PATH.
    const bool is_file =
        fs::is_regular_file(folder / word, no_path) && (contains(word, "/") || words.size() > 1);
    words.push_back(is_file ? (folder / word).lexically_normal().string() : word);
  }
  return words;
}

}  // namespace pincheck
