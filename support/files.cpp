#include "support/files.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <random>

#include "support/errors.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

void make_parent(const fs::path& path) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) throw std::system_error(error, "cannot create " + path.parent_path().string());
}

void write_in_place(const fs::path& file, std::string_view contents, const fs::path& name) {
  const Descriptor output(open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!output) throw_errno("cannot write " + name.string());
  write_all(output.get(), contents, name.string());
}

// A hidden sibling under which something is written before it gets its name.
class Draft {
 public:
  explicit Draft(const fs::path& final_name)
      : path_(final_name.parent_path() / (".draft-" + std::to_string(std::random_device{}()))) {
    make_parent(final_name);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

struct flock whole_file() {
  return {.l_type = F_WRLCK, .l_whence = SEEK_SET};
}

Descriptor lock_folder(const fs::path& folder) {
  Descriptor holder(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  return holder && flock(holder.get(), LOCK_EX | LOCK_NB) == 0 ? std::move(holder) : Descriptor();
}

}  // namespace

std::optional<std::string> read_if_present(const fs::path& file) {
  const Descriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  if (!input && (errno == ENOENT || errno == ENOTDIR)) return std::nullopt;
  if (!input) throw_errno("cannot read " + file.string());
  std::string contents;
  std::array<char, 16384> buffer;
  while (const ssize_t count = read(input.get(), buffer.data(), buffer.size())) {
    if (count < 0) throw_errno("cannot read " + file.string());
    contents.append(buffer.data(), count);
  }
  return contents;
}

std::string read_file(const fs::path& file) {
  std::optional<std::string> contents = read_if_present(file);
  if (!contents) throw_errno("cannot read " + file.string());
  return *std::move(contents);
}

void write_all(int descriptor, std::string_view text, const std::string& name) {
  while (!text.empty()) {
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(count);
    } else if (errno == EINTR) {
      throw_if_interrupted();
    } else {
      throw_errno("cannot write " + name);
    }
  }
}

void write_file(const fs::path& file, std::string_view contents) {
  // Renaming would replace a device, a pipe or a link instead of writing to it.
  std::error_code ignored;
  if (fs::is_symlink(file, ignored) || fs::is_other(file, ignored)) {
    return write_in_place(file, contents, file);
  }
  const Draft draft(file);
  write_in_place(draft.path(), contents, file);
  if (rename(draft.path().c_str(), file.c_str()) != 0) throw_errno("cannot write " + file.string());
}

bool publish_folder(const fs::path& folder, const FolderContents& contents) {
  const Draft draft(folder);
  make_parent(draft.path() / "file");
  for (const auto& [name, text] : contents)
    write_in_place(draft.path() / name, text, folder / name);
  if (rename(draft.path().c_str(), folder.c_str()) == 0) return true;
  if (errno == ENOTEMPTY || errno == EEXIST) return false;
  throw_errno("cannot create " + folder.string());
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (!entry.path().filename().native().starts_with('.')) entries.push_back(entry.path());
  }
  if (error && (error != std::errc::no_such_file_or_directory || fs::is_symlink(folder))) {
    throw std::system_error(error, "cannot read " + folder.string());
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

std::optional<Descriptor> try_lock(const fs::path& file) {
  make_parent(file);
  Descriptor holder(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  struct flock lock = whole_file();
  if (holder && fcntl(holder.get(), F_OFD_SETLK, &lock) == 0) return holder;
  if (holder && (errno == EAGAIN || errno == EACCES)) return std::nullopt;
  throw_errno("cannot lock " + file.string());
}

bool is_locked(const fs::path& file) {
  const Descriptor probe(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  struct flock lock = whole_file();
  return probe && fcntl(probe.get(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

ScratchFolder::ScratchFolder() {
  const fs::path prefix = fs::absolute(fs::temp_directory_path()) / "pincheck-scratch-";
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(prefix.parent_path(), ignored)) {
    if (!entry.path().native().starts_with(prefix.native())) continue;
    if (const Descriptor unused = lock_folder(entry.path())) fs::remove_all(entry.path(), ignored);
  }
  // Another process may clear it away in the instant before it is locked.
  while (!lock_ || !fs::exists(path_)) {
    std::string name = prefix.string() + "XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw_errno("cannot create " + name);
    lock_ = lock_folder(path_ = name);
    // Where locks do not work, nobody clears it either.
    if (!lock_ && errno != EWOULDBLOCK && errno != ENOENT) return;
  }
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace pincheck
