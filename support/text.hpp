// Text for people. What comes from users or their programs passes through here on its way out, so
// that it stays text in a terminal, Markdown, XML or a shell command.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sentences/sentence.hpp"

namespace pincheck {

// Valid UTF-8 with no control character and no command for a CI's runner: anything else is spelled
// like \x1B.
std::string printable(std::string_view text);

// The same, keeping line breaks and tabs.
std::string printable_lines(std::string_view text);

std::string xml_escaped(std::string_view text);

// One line of Markdown in which nothing is markup.
std::string markdown_escaped(std::string_view text);

// A fenced block that no run of backticks inside can close.
std::string markdown_block(std::string_view text);

// The words as one line that a shell splits back into exactly these words.
std::string shell_command(std::span<const std::string> words);

// Throws UsageError, which calls the number `what`.
std::uint64_t parse_number(std::string_view text, std::string_view what, std::uint64_t low,
                           std::uint64_t high);

// 12451 as "12,451".
std::string grouped(std::uint64_t number);

// "1 board", "12,451 boards".
std::string counted(std::uint64_t number, std::string_view noun);

// "1.25 MB".
std::string in_megabytes(std::size_t bytes);

// Ascending numbers as "5 to 9, 12".
Sentence ranges_of(std::span<const int> numbers);

std::string hex_digits(std::uint64_t number, int count);

std::string joined(std::span<const std::string> parts, std::string_view separator);
std::vector<std::string_view> lines_of(std::string_view text);
std::string_view trimmed(std::string_view text);
bool contains(std::string_view text, std::string_view part);
bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);

// The text on one side of the first marker. Without one, all of it is before.
std::string_view before(std::string_view text, std::string_view marker);
std::string_view after(std::string_view text, std::string_view marker);

// With every `from` replaced; unchanged if that is empty.
std::string replaced(std::string text, const std::string& from, const std::string& to);

// The first lines of a text, with a note of how many were left out.
std::string first_lines(std::string_view text, std::size_t count);

}  // namespace pincheck
