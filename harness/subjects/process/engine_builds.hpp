// A program that has an engine linked into it, as a subject in all the builds that it knows of.
//
// Given describe_flag, such a program writes description_file into the current folder, and ends.
// Each line is a key, a space and a value:
//
//   home FOLDER          where the other builds are
//   built-in FOLDER      the top of the build, which stays the same in a copy
//   library FILE         any number: the shared libraries that it has loaded
//   compiler TEXT
//   BUILD FILE           a build by its stored name; without a file, the program itself
//   BUILD-flags TEXT
//   folder FOLDER        any number of these two: where the engine's source is
//   source FILE          relative to the first folder
//   entry FILE:LINE      where PINCHECK_ENGINE stands
//   function NAME        the one that it names, and then that of PINCHECK_GAME
//   has-properties       it and its build with sanitizers have properties of the user's
#pragma once

#include <map>

#include "harness/subjects/builds.hpp"
#include "harness/subjects/process/program.hpp"

namespace pincheck {

inline constexpr std::string_view describe_flag = "--pincheck-describe";
inline constexpr const char* description_file = "description";

// Where the stack traces of pincheck's own fuzz targets place its source. fuzz/CMakeLists.txt
// compiles them so.
inline const OwnFiles pinchecks_own_files{.folders = {"/pincheck"}};

struct EngineBuilds {
  // It keeps the builds that had to be unpacked for as long as it lives.
  std::shared_ptr<Builds> subject;
  // The optimized and the observed build, but not asked for single games.
  std::map<Build, std::shared_ptr<Subject>> answers_only;
  std::map<Build, fs::path> programs;
  Toolchains toolchains;
  OwnFiles own_files;
  Place entry;
  Words functions;
  // Empty for a program of an earlier release.
  fs::path built_in;
  // The shared ones that it loads from there, or from its source.
  std::vector<fs::path> own_libraries;
  // The whole numbers that are written in its source, if that is on this machine.
  std::set<int> literals;
};

// A program that describes nothing is taken to be its only build, with sanitizers. Throws if it
// cannot be run. The builds with properties try all of them, unless one is named: "Suite.Name".
EngineBuilds builds_of(const fs::path& program, const std::string& property = {});

}  // namespace pincheck
