#pragma once

#include <atomic>
#include <mutex>

#include "solutions/solution_program.hpp"

namespace pincheck {

// The scratch folder in which a copy of a source is built. Its const functions are for any thread.
class BuildFolder {
 public:
  // Stops the folder's clock for as long as it lives.
  class Pause {
   public:
    explicit Pause(const BuildFolder& folder) : folder_(folder) {}
    Pause(const Pause&) = delete;
    Pause& operator=(const Pause&) = delete;
    ~Pause() { folder_.paused_ = folder_.paused_.load() + timer_.elapsed(); }

   private:
    const BuildFolder& folder_;
    Timer timer_;
  };

  // `runtime` holds the files of runtime/. The deadline stops every tool.
  BuildFolder(const fs::path& source, fs::path runtime, Deadline deadline = {})
      : name(source.filename()),
        source_folder(fs::absolute(source).parent_path()),
        runtime_folder(std::move(runtime)),
        deadline_(std::move(deadline)) {}

  const fs::path& path() const { return scratch_.path(); }
  fs::path source() const { return (source_folder / name).lexically_normal(); }

  // Waiting for a compiler does not count against the time that the user gave.
  Clock clock() const {
    return [this] { return steady_time() - paused_.load(); };
  }

  void put_copy(const std::string& copy_name, std::string_view text);
  const std::string& copy_name() const { return copy_name_; }

  // Throws if the machine, and not the source, made it fail.
  Exit run_tool(Words words, const Deadline& deadline = {},
                const std::function<void(std::string_view)>& on_output = {}) const;

  // The first line of what it prints for --version.
  std::string version_of(const std::string& tool) const;

  // Throws UsageError with the compiler's complaint.
  [[noreturn]] void reject(const Exit& compiler) const;

  // The same, but running in this folder.
  Launcher housed(Launcher launcher) const;
  std::shared_ptr<SolutionProgram> program_of(Launcher launcher,
                                              std::optional<CostModel> costs = {}) const;

  // For what the judge would refuse the file for.
  void note_refusal(const Sentence& cause) const { note(say("warning.refusal", cause)); }
  void note(Sentence remark) const;
  Sentences remarks() const;

  void stop_tools() { is_stopping_ = true; }

  const std::string name;
  const fs::path source_folder;
  const fs::path runtime_folder;

 private:
  Deadline deadline_;
  ScratchFolder scratch_;
  std::string copy_name_;
  std::atomic<bool> is_stopping_ = false;
  mutable std::atomic<Seconds> paused_{Seconds{0}};
  mutable std::mutex mutex_;
  mutable Sentences remarks_;
};

std::string required_tool(std::initializer_list<const char*> names, std::string_view package);

}  // namespace pincheck
