// The core and the JavaScript around it speak JSON to each other. web/src/protocol.ts has the
// types.
#pragma once

#include "harness/findings/report/json.hpp"

namespace pincheck::web {

// The worker answers before this returns, so the harness runs as it does on a command line.
Json ask_host(const Json& request);

// What the worker can ask of the core. Each throws UsageError for bad input.
Json check_solution(const Json& request);
Json play_board(const Json& request);
Json play_round(const Json& request);

// For a program that prints too much to keep until it ends.
Json take_output(const Json& request);

}  // namespace pincheck::web
