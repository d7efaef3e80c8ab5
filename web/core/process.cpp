// support/process.hpp in a browser. The worker plays the compiler, the interpreter and the program,
// so that Program and BuildFolder need not know where they are.
#include "support/process.hpp"

#include "web/core/host.hpp"

namespace pincheck {
namespace {

// Of the program that is running.
std::function<void(std::string_view)> receiver;

constexpr std::array<std::string_view, 5> ending_names{"exited", "signalled", "timed-out",
                                                       "out-of-memory", "stopped"};

// JSON has no infinity.
double finite(Seconds time) { return std::min(time, Seconds{1e9}).count(); }

}  // namespace

Json web::take_output(const Json& request) {
  receiver(request.at("text").get_ref<const std::string&>());
  return {};
}

Exit run_process(const Command& command, const Streams& streams) {
  Exit exit;
  receiver = streams.on_output ? streams.on_output
                               : [&](std::string_view more) { append_bounded(exit.output, more); };
  const Json reply = web::ask_host({{"job", "run"},
                                    {"words", command.words},
                                    {"environment", command.environment},
                                    {"files", read_folder(command.folder)},
                                    {"input", streams.input},
                                    {"seconds", finite(command.time_limit)},
                                    {"deadline", finite(command.deadline.left())},
                                    {"outputBytes", command.output_limit},
                                    {"memoryBytes", command.memory_bytes.value()}});
  if (reply.contains("error")) throw std::runtime_error(reply["error"]);
  receiver(reply.at("output").get_ref<const std::string&>());
  append_bounded(exit.errors, reply.at("errors").get_ref<const std::string&>());
  for (const auto& file : reply.at("files").items())
    write_file(command.folder / file.key(), file.value().get<std::string>());
  exit.how = static_cast<Exit::How>(
      std::ranges::find(ending_names, reply.at("how").get<std::string>()) - ending_names.begin());
  exit.code = reply.at("code");
  exit.time = exit.cpu = Seconds{reply.at("seconds").get<double>()};
  exit.output_bytes = reply.at("outputBytes");
  exit.peak_bytes = reply.value("peakBytes", std::size_t{0});
  return exit;
}

std::optional<fs::path> find_program(const std::string& name) { return name; }

}  // namespace pincheck
