#pragma once

#include "support/process.hpp"

namespace pincheck {

// A subject as its user names it, in one of four ways. With none, it is the table engine.
struct NamedSubject {
  fs::path source;
  std::optional<Words> command;
  // A program that pincheck_add_engine has made.
  fs::path target;
  std::string fault;
  // In which the command was given, and so runs.
  fs::path folder;

  bool is_solution() const { return !source.empty() || command; }
  bool is_our_own() const { return !is_solution() && target.empty(); }

  // As findings call it; and the same with the path of its file or folder.
  std::string name() const;
  std::string in_full() const;

  // They name it to a command in any folder.
  Words words() const;
};

}  // namespace pincheck
