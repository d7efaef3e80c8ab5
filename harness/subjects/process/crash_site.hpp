// Finds the subject's own line in a stack trace. A site is "name.cpp:12", or nothing.
//
// Where no frame lies in the files that are known to be the subject's, the folder of its entry
// point stands for them. That places a crash in a program that pincheck did not build.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "harness/subjects/process/own_files.hpp"

namespace pincheck {

using Lines = std::span<const std::string_view>;

struct Frame {
  fs::path file;
  int line = 0;
  // The subject's code begins here.
  bool is_entry = false;
  // Its form alone shows it to be the subject's.
  bool is_own = false;
};

// From "file:12" or "file:12:5".
Frame frame_at(std::string_view location);

// The frames begin with the innermost.
std::string first_own_line(std::vector<Frame> frames, const OwnFiles& known);

// `named` is the "file:line" that the report's message begins with, if any.
std::string native_site(std::string_view named, Lines report, const OwnFiles& own);

// What tells one stack from another in a sanitizer's report that has no symbols.
std::string addresses_in(std::string_view report);

// One for each return address, counted from the program's first byte. All are empty without
// addr2line.
std::vector<std::string> sites_at(const fs::path& program, std::span<const int> addresses,
                                  const OwnFiles& own);

}  // namespace pincheck
