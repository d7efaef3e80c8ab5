// An edited text as a patch to the file as its author saved it.
#pragma once

#include <string>
#include <string_view>

namespace pincheck::repair {

// The edited UTF-8 text in the encoding of `saved`, with its byte order mark. A line that has not
// changed keeps its very bytes.
std::string saved_like(std::string_view saved, std::string_view edited);

// By `diff -u`, of the bytes as they are.
std::string unified_diff(const std::string& name, std::string_view before, std::string_view after);

// The changed lines of such a diff and those around them, numbered as in the first text.
std::string with_line_numbers(std::string_view diff);

}  // namespace pincheck::repair
