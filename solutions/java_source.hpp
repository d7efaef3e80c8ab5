// What a copy of a Java solution needs in order to compile here. Every line keeps its number.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pincheck {

// The name of the public top-level type, after which Java wants the file named.
std::optional<std::string> java_public_type(std::string_view source);

// Wraps every argument that names a file in a call of runtime/Redirect.java.
std::string with_java_files_redirected(std::string_view source);

// Makes every loop call runtime/Count.java in each round.
std::string with_java_loops_counted(std::string_view source);

}  // namespace pincheck
