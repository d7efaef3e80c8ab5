// A finding with what a reader needs besides, and the sentences that every form of it shares.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/report/scene.hpp"
#include "properties/minimizer/minimize.hpp"
#include "properties/subject.hpp"
#include "support/process.hpp"

namespace pincheck {

// A command that runs the finding's input again: the words before and after the file's name.
struct Replay {
  Words before;
  Words after;

  std::string command_for(const fs::path& input_file) const;
};

struct Report {
  Finding finding;
  // As it begins a sentence: "the table engine", "my.cpp".
  std::string subject;
  Replay replay;
  std::optional<std::uint64_t> seed;
  // Where the subject first leaves the reference.
  std::optional<std::string> divergence;
  std::optional<std::string> diagnosis;
  std::vector<std::string> remarks;
};

// The case to blame: the last one, unless the failure says otherwise.
std::size_t failing_case(const Finding& finding);

// "Wrong answer", "Wrong only after an earlier case", "Stack overflow".
std::string verdict_of(const Finding& finding);

// What went wrong, in one sentence.
std::string headline_of(const Report& report);

// Exactly what was established about the size of the input, and about its repeating.
std::vector<std::string> claims_of(const Finding& finding);

// The failing case with the game that matters, after at most two cases that lead up to it.
std::vector<Scene> scenes_of(const Finding& finding);

// Plays the failing game on the subject too. Nothing if it cannot be traced or does not differ.
std::optional<std::string> find_divergence(const Finding& finding, const Subject& subject);

// The release and the commit that this program was built from.
std::string_view version();

}  // namespace pincheck
