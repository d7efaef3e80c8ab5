#include "harness/subjects/process/crash_site.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "support/process.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// A frame ends in its path, which may hold spaces, and so may the function before it.
std::string_view location_in(std::string_view frame) {
  const std::size_t root = frame.find(" /");
  return frame.substr(1 + (root != std::string_view::npos ? root : frame.rfind(' ')));
}

}  // namespace

Frame frame_at(std::string_view location) {
  Frame frame;
  while (true) {
    const std::size_t colon = location.rfind(':');
    const std::string number(location.substr(colon + 1));
    if (colon == std::string_view::npos || number.find_first_not_of("0123456789") != number.npos)
      break;
    frame.line = std::atoi(number.c_str());
    location = location.substr(0, colon);
  }
  frame.file = location;
  // A column is no line.
  if (location.ends_with(":?")) frame.line = 0;
  return frame;
}

std::string first_own_line(std::vector<Frame> frames, const OwnFiles& known) {
  std::erase_if(frames, [](const Frame& frame) { return frame.line <= 0; });
  OwnFiles own = known;
  const auto is_own = [&](const Frame& frame) { return frame.is_own || own.contains(frame.file); };
  const auto is_known = [&](const Frame& frame) { return known.contains(frame.file); };
  const auto entry = std::ranges::find(frames, true, &Frame::is_entry);
  if (entry != frames.end() && std::ranges::none_of(frames, is_known)) {
    own.sources.push_back(entry->file);
    if (entry->file.has_parent_path()) own.folders.push_back(entry->file.parent_path());
  }
  const auto frame = std::ranges::find_if(frames, is_own);
  if (frame == frames.end()) return {};
  return frame->file.filename().string() + ':' + std::to_string(frame->line);
}

std::string native_site(std::string_view named, Lines report, const OwnFiles& own) {
  std::vector<Frame> frames{frame_at(named)};
  for (const std::string_view line : report) {
    if (!trimmed(line).starts_with('#')) continue;
    Frame& frame = frames.emplace_back(frame_at(location_in(line)));
    frame.is_entry = contains_any(line, {" in main ", "_with_own_engine("});
  }
  // Of a library, only the headers are compiled with the subject's checks.
  frames[0].is_own = frames[0].file.extension().native().starts_with(".c");
  return first_own_line(std::move(frames), own);
}

// A frame is "#0 0x55d0 (/path/program+0x12f4)". Only its last part is the same in every run.
std::string addresses_in(std::string_view report) {
  std::string addresses;
  for (const std::string_view line : lines_of(report)) {
    if (trimmed(line).starts_with('#')) addresses += after(line, "+0x");
  }
  return addresses;
}

std::vector<std::string> sites_at(const fs::path& program, std::span<const int> addresses,
                                  const OwnFiles& own) {
  std::string asked;
  // A return address belongs to the line after the call.
  for (const int address : addresses) asked += fmt::format("{:#x}\n", address - 1);
  std::string output;
  if (find_program("addr2line")) {
    run_process({.words = {"addr2line", "-ai", "-e", program}, .environment = {no_symbol_server}},
                {.input = asked, .on_output = [&](std::string_view more) { output += more; }});
  }
  // Each address is followed by its line, and by those into which that was inlined.
  std::vector<std::string> sites;
  for (const std::string_view line : lines_of(output)) {
    if (line.starts_with("0x")) {
      sites.emplace_back();
    } else if (!sites.empty() && sites.back().empty()) {
      sites.back() = first_own_line({frame_at(before(line, " (discriminator"))}, own);
    }
  }
  sites.resize(addresses.size());
  return sites;
}

}  // namespace pincheck
