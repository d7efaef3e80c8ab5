// What the page shows, as JSON. Every sentence is the command line's own.
#pragma once

#include "harness/findings/report/json.hpp"

namespace pincheck {

// Its identifier and its arguments, as an array. The page has the words.
void to_json(Json& json, const Sentence& sentence);

}  // namespace pincheck

namespace pincheck::web {

Json view_of(const Scene& scene);
Json view_of(const Finding& finding);

}  // namespace pincheck::web
