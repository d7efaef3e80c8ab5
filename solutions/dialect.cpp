#include "solutions/dialect.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// A name that is missing is a typo, unless it is one of these: gcc 10's headers brought the first
// lot in by the way, and newer standards added the second.
constexpr std::string_view names_from_old_headers =
    " array numeric_limits exchange index_sequence int8_t int16_t int32_t int64_t uint8_t uint16_t "
    "uint32_t "
    "uint64_t intptr_t uintptr_t INT32_MAX INT32_MIN INT64_MAX UINT32_MAX SIZE_MAX ";
constexpr std::string_view names_from_new_standards =
    " any apply as_const bind_front bit_cast bit_ceil bit_width byte clamp cmp_less contains "
    "countl_zero countr_zero data empty "
    "ends_with erase erase_if exclusive_scan extract for_each_n from_chars gcd has_single_bit "
    "inclusive_scan insert_or_assign "
    "invoke lcm lerp merge midpoint nullopt numbers optional popcount ranges reduce sample "
    "shift_left shift_right size span "
    "ssize starts_with string_view to_array to_chars transform_reduce try_emplace variant views "
    "visit ";

// What those headers included then, and no longer do.
const FolderContents old_headers{
    {"algorithm", "#include_next <algorithm>\n#include <limits>\n#include <utility>\n"},
    {"string", "#include_next <string>\n#include <cstdint>\n"},
    {"tuple", "#include_next <tuple>\n#include <array>\n#include <utility>\n"}};

// They stand in only where the project's own are not beside the file.
const FolderContents visual_studio_headers{
    {"stdafx.h", "#include <stdio.h>\n#include <tchar.h>\n"},
    {"pch.h", "#include <stdio.h>\n"},
    {"tchar.h", "#define _tmain main\n#define _TCHAR char\n"},
    {"targetver.h", ""},
    {"SDKDDKVer.h", ""}};

const std::map<std::string_view, std::string_view> visual_studio_functions{
    {"scanf_s", "=scanf"},
    {"sscanf_s", "=sscanf"},
    {"fscanf_s", "=fscanf"},
    {"printf_s", "=printf"},
    {"fopen_s", "(file,path,mode)=(!(*(file)=fopen(path,mode)))"},
    {"freopen_s", "(file,path,mode,stream)=(!(*(file)=freopen(path,mode,stream)))"}};

// A `void main` leaves any exit status in C, and is an error in C++.
std::string with_an_int_main(const BuildFolder& folder, std::string text, const Tokens& tokens,
                             bool is_c) {
  const std::optional<std::size_t> at = find_tokens(tokens, {"void", "main", "("});
  if (!at || *at + 3 >= tokens.size()) return text;
  is_c ? folder.note(say("remark.void-main")) : folder.note_refusal(say("refusal.void-main"));
  const bool has_parameters = tokens[*at + 3].text != ")" && tokens[*at + 3].text != "void";
  text.insert(tokens[*at + 1].offset, "void_");
  return text + fmt::format("\nint main(int count, char** words) {{ void_main({}); return 0; }}\n",
                            has_parameters ? "count, words" : "");
}

// The flags that let the habits of a project through, each with its remark.
Words flags_for_habits(const BuildFolder& folder, const Tokens& tokens) {
  publish_folder(folder.path() / "visual-studio", visual_studio_headers);
  Words flags{"-iquote", folder.source_folder, "-idirafter", "visual-studio"};
  for (const auto& [name, meaning] : visual_studio_functions) {
    if (!find_tokens(tokens, {name}) || find_tokens(tokens, {"define", name})) continue;
    flags.push_back(fmt::format("-D{}{}", name, meaning));
    folder.note_refusal(say("refusal.visual-studio", name));
  }
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    if (tokens[at].text != "#" || tokens[at + 1].text != "include" ||
        !tokens[at + 2].text.starts_with('"'))
      continue;
    const std::string header(tokens[at + 2].text.substr(1, tokens[at + 2].text.size() - 2));
    if (visual_studio_headers.contains(header) || fs::exists(folder.source_folder / header))
      folder.note_refusal(say("refusal.header", header));
  }
  return flags;
}

std::string_view first_error(const Exit& compiler) {
  for (const std::string_view line : lines_of(compiler.errors)) {
    if (contains(line, "error: ")) return line;
  }
  return {};
}

// gcc puts names between ‘ and ’, and clang between apostrophes.
bool names_one_of(std::string_view error, std::string_view names) {
  const std::string quoted =
      replaced(replaced(replaced(std::string(error), "‘", "'"), "’", "'"), "std::", "");
  const std::string separated = replaced(std::string(trimmed(names)), " ", "\n");
  return std::ranges::any_of(lines_of(separated), [&](std::string_view name) {
    return contains_any(quoted, {fmt::format("'{}'", name), fmt::format("'{}<", name)});
  });
}

bool asks_for_a_newer_standard(const Exit& compiler) {
  return contains_any(compiler.errors, {"-std=c++1z", "-std=c++17", "-std=c++2", "from C++17",
                                        "from C++20", "C++17 extension", "C++20 extension"});
}

// Whether no other standard or header could help.
bool is_a_typo(const Exit& compiler) {
  const std::string_view error = first_error(compiler);
  return !asks_for_a_newer_standard(compiler) && !names_one_of(error, names_from_old_headers) &&
         !names_one_of(error, names_from_new_standards) &&
         (error.empty() ||
          contains_any(error, {"was not declared", "undeclared", "no member named", "expected ‘;’",
                               "expected ‘,’", "expected ‘}’", "expected ‘)’", "stray",
                               "No such file", "ld returned"}));
}

// Gives the flags with which it worked. The judge's standard comes first: newer ones take names
// such as `size` and `byte` away from old code.
Words compile_cpp(const BuildFolder& folder, const Words& command, const Words& build) {
  publish_folder(folder.path() / "old-headers", old_headers);
  const Words as_gcc_10{"-isystem", "old-headers"};
  std::optional<Exit> complaint;
  for (const Words& flags : {Words{"-std=gnu++14"}, Words{"-std=gnu++14"} + as_gcc_10,
                             Words{"-std=gnu++17"}, Words{"-std=gnu++20"}}) {
    const bool is_newer = flags[0] != "-std=gnu++14";
    if (flags.size() > 1 && !names_one_of(first_error(*complaint), names_from_old_headers))
      continue;
    Words all = is_newer && names_one_of(first_error(*complaint), names_from_old_headers)
                    ? flags + as_gcc_10
                    : flags;
    Exit exit = folder.run_tool(command + all + build);
    if (exit.succeeded()) {
      if (is_newer)
        folder.note_refusal(say("refusal.standard", flags[0].substr(flags[0].size() - 2)));
      if (!is_newer && asks_for_a_newer_standard(exit)) folder.note(say("remark.extension"));
      return all;
    }
    const bool is_final = is_a_typo(exit);
    if (!complaint || is_final || exit.errors.size() < complaint->errors.size())
      complaint = std::move(exit);
    if (is_final) break;
  }
  folder.reject(*complaint);
}

}  // namespace

bool is_cpp(const Tokens& tokens) {
  for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
    // A header of C has a dot in its name.
    if (tokens[at].text == "include" && tokens[at + 1].text == "<" &&
        (tokens[at + 3].text == ">" || tokens[at + 2].text == "bits"))
      return true;
  }
  return find_tokens(tokens, {"using", "namespace"}).has_value();
}

NativeCopy put_native_copy(BuildFolder& folder, const std::string& text, bool is_named_as_c) {
  const Tokens tokens = tokens_of(text);
  const bool is_c = is_named_as_c && !is_cpp(tokens);
  if (is_named_as_c && !is_c) folder.note(say("remark.not-c"));
  if (!find_tokens(tokens, {"main"}) && !find_tokens(tokens, {"_tmain"}) &&
      !contains(text, "#include \"")) {
    throw UsageError(say("source.no-main", folder.name));
  }
  const std::string name = is_c ? "solution.c" : "solution.cpp";
  folder.put_copy(name, with_an_int_main(folder, text, tokens, is_c));
  // As on the judge's x86. On Arm, a char cannot hold a black hole's -1.
  return {is_c, name, flags_for_habits(folder, tokens) + Words{"-fsigned-char"}};
}

Words likely_flags(const NativeCopy& copy) {
  if (!copy.is_c) return copy.flags + Words{"-std=gnu++14", "-w"};
  // Compilers newer than the judge's refuse C without prototypes.
  return copy.flags + Words{"-std=gnu11",
                            "-w",
                            "-Wno-error=implicit-function-declaration",
                            "-Wno-error=implicit-int",
                            "-Wno-error=int-conversion",
                            "-Wno-error=incompatible-pointer-types",
                            "-Wno-return-type",
                            "-Wno-return-mismatch"};
}

Words compile_first_build(const BuildFolder& folder, const NativeCopy& copy, const Words& command,
                          const Words& build) try {
  if (!copy.is_c) {
    const Words lenient = command + copy.flags + Words{"-Wno-unused-result"};
    return copy.flags + compile_cpp(folder, lenient, build) + Words{"-w"};
  }
  Words flags = likely_flags(copy);
  if (const Exit exit = folder.run_tool(command + flags + build); !exit.succeeded())
    folder.reject(exit);
  return flags;
} catch (const UsageError& error) {
  if (contains(error.log(), "undefined reference to `main'"))
    throw UsageError(say("source.no-main", folder.name));
  throw;
}

}  // namespace pincheck
