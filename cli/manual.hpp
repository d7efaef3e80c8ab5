#pragma once

#include <string>

namespace CLI {
class App;
}

namespace pincheck::cli {

std::string man_page(const CLI::App& program);
std::string bash_completion(const CLI::App& program);

}  // namespace pincheck::cli
