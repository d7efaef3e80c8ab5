// Files that appear whole or not at all. Everything here throws std::system_error.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/descriptor.hpp"

namespace pincheck {

namespace fs = std::filesystem;

// As a word of a command, which must not take it for an option.
inline std::string as_argument(const fs::path& path) {
  return path.native().starts_with('-') ? "./" + path.string() : path.string();
}

inline fs::path this_program() { return fs::read_symlink("/proc/self/exe"); }

// Nothing if the file is not there, as when another process has just pruned it.
std::optional<std::string> read_if_present(const fs::path& file);
std::string read_file(const fs::path& file);

// Writes all of the text. `name` is what an error calls the destination.
void write_all(int descriptor, std::string_view text, const std::string& name);

// Replaces the file in one step, making its folder if need be.
void write_file(const fs::path& file, std::string_view contents);

// Relative paths of files, and their contents.
using FolderContents = std::map<std::string, std::string>;

// Makes the folder, with its files, appear in one step. False if it is there already.
bool publish_folder(const fs::path& folder, const FolderContents& contents);

// What a folder holds, sorted, without hidden or half-written entries; empty if it is not there.
// One that is there but cannot be read is an error.
std::vector<fs::path> entries_of(const fs::path& folder);
std::vector<fs::path> files_in(const fs::path& folder);
std::vector<fs::path> folders_in(const fs::path& folder);

// The files of a folder and of its subfolders.
FolderContents read_folder(const fs::path& folder);

// An exclusive lock that lasts as long as the descriptor, and so dies with the process. Nothing if
// another process holds it.
std::optional<Descriptor> try_lock(const fs::path& file);

// True while any process holds that lock.
bool is_locked(const fs::path& file);

// Waits for an exclusive lock on a file that is there, and holds it as long as the descriptor
// lives. Where locks do not work, it gives none.
Descriptor wait_for_lock(const fs::path& file);

// The system's temporary folder, or the next best if programs may not be started from there.
fs::path temporary_folder();

// A new temporary folder that is removed with all that it holds. Making one also removes those that
// a killed process left behind.
class ScratchFolder {
 public:
  explicit ScratchFolder(const fs::path& parent = temporary_folder());
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  // Says that the folder is in use.
  Descriptor lock_;
};

}  // namespace pincheck
