#pragma once

namespace pincheck {

enum class Language { c, cpp, java, python };

}  // namespace pincheck
