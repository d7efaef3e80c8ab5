#include "support/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <random>
#include <thread>

#include "support/errors.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

// On NFS, a file that another host has just replaced gives ESTALE until it is looked up again.
template <typename Action>
auto retrying_if_stale(const Action& action) {
  constexpr int max_attempts = 6;
  for (int attempt = 1;; ++attempt) {
    try {
      return action();
    } catch (const std::system_error& error) {
      if (error.code().value() != ESTALE || attempt == max_attempts) throw;
      std::this_thread::sleep_for(std::chrono::milliseconds(attempt * attempt * 10));
    }
  }
}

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

std::optional<std::string> read_once(const fs::path& file) {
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

using EntryFilter = bool (*)(const fs::directory_entry&);

std::vector<fs::path> list_once(const fs::path& folder, EntryFilter is_wanted) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (!entry.path().filename().native().starts_with('.') && is_wanted(entry))
      entries.push_back(entry.path());
  }
  if (error && (error != std::errc::no_such_file_or_directory || fs::is_symlink(folder))) {
    throw std::system_error(error, "cannot read " + folder.string());
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

std::vector<fs::path> list(const fs::path& folder, EntryFilter is_wanted) {
  return retrying_if_stale([&] { return list_once(folder, is_wanted); });
}

}  // namespace

std::optional<std::string> read_if_present(const fs::path& file) {
  return retrying_if_stale([&] { return read_once(file); });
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
  retrying_if_stale([&] {
    const Draft draft(file);
    write_in_place(draft.path(), contents, file);
    if (rename(draft.path().c_str(), file.c_str()) != 0)
      throw_errno("cannot write " + file.string());
  });
}

bool publish_folder(const fs::path& folder, const FolderContents& contents) {
  return retrying_if_stale([&] {
    const Draft draft(folder);
    for (const auto& [name, text] : contents) {
      make_parent(draft.path() / name);
      write_in_place(draft.path() / name, text, folder / name);
    }
    if (rename(draft.path().c_str(), folder.c_str()) == 0) return true;
    if (errno == ENOTEMPTY || errno == EEXIST) return false;
    throw_errno("cannot create " + folder.string());
  });
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  return list(folder, [](const fs::directory_entry&) { return true; });
}

std::vector<fs::path> files_in(const fs::path& folder) {
  return list(folder, [](const fs::directory_entry& entry) { return entry.is_regular_file(); });
}

std::vector<fs::path> folders_in(const fs::path& folder) {
  return list(folder, [](const fs::directory_entry& entry) { return entry.is_directory(); });
}

FolderContents read_folder(const fs::path& folder) {
  FolderContents contents;
  for (const fs::path& file : files_in(folder)) contents[file.filename()] = read_file(file);
  for (const fs::path& inner : folders_in(folder)) {
    if (fs::is_symlink(inner)) continue;
    for (auto& [name, text] : read_folder(inner))
      contents[inner.filename() / name] = std::move(text);
  }
  return contents;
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

Descriptor wait_for_lock(const fs::path& file) {
  Descriptor holder(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  while (flock(holder.get(), LOCK_EX) != 0 && errno == EINTR) throw_if_interrupted();
  return holder;
}

fs::path temporary_folder() {
  for (const fs::path& folder :
       {fs::temp_directory_path(), fs::path("/var/tmp"), fs::current_path()}) {
    struct statvfs mount {};
    if (statvfs(folder.c_str(), &mount) == 0 && (mount.f_flag & ST_NOEXEC) == 0 &&
        access(folder.c_str(), W_OK) == 0)
      return folder;
  }
  return fs::temp_directory_path();
}

ScratchFolder::ScratchFolder(const fs::path& parent) {
  const fs::path prefix = fs::absolute(parent) / "pincheck-scratch-";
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
