#include "web/core/host.hpp"

#include <cstdlib>
#include <cstring>
#include <map>
#include <memory>

#include "support/errors.hpp"
#include "web/core/view.hpp"

// In host.js. Whoever gets a text frees it.
extern "C" char* pincheck_host(const char* request);

namespace pincheck::web {
namespace {

std::string dumped(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json answer(const char* text) try {
  static const std::map<std::string, Json (*)(const Json&)> jobs{{"check", check_solution},
                                                                 {"play", play_board},
                                                                 {"round", play_round},
                                                                 {"output", take_output}};
  const Json request = Json::parse(text);
  return {{"value", jobs.at(request.at("job"))(request)}};
} catch (const UsageError& error) {
  return {{"refusal", error.sentence()}, {"log", error.log()}};
} catch (const InputError& error) {
  return {{"refusal", error.sentence()}, {"log", ""}};
} catch (const std::exception& error) {
  return {{"error", error.what()}};
}

}  // namespace

Json ask_host(const Json& request) {
  const std::unique_ptr<char, decltype(&std::free)> reply(pincheck_host(dumped(request).c_str()),
                                                          std::free);
  return Json::parse(reply.get());
}

}  // namespace pincheck::web

extern "C" char* pincheck_call(const char* request) {
  return strdup(pincheck::web::dumped(pincheck::web::answer(request)).c_str());
}
