#include "solutions/repair/copies/batch.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace pincheck::repair {
namespace {

// Ticks stop nearly every endless run. This is for one that is stuck inside a library.
constexpr Seconds longest_run{6};

// No report of the runner's is longer, and OutputReader keeps only the end of a line.
constexpr std::size_t max_line_bytes = 4096;

// Divides a runner's output among its orders.
class Transcript {
 public:
  Transcript(std::span<const Order> orders, std::vector<Outcome>& outcomes)
      : orders_(orders), outcomes_(outcomes), output_(orders[0].trial->answers.size()) {}

  void add(std::string_view more) {
    for (std::size_t end = 0; (end = more.find('\n')) != std::string_view::npos;) {
      read_line(line_.append(more.substr(0, end + 1)));
      line_.clear();
      more.remove_prefix(end + 1);
    }
    if (line_.append(more).size() > max_line_bytes) output_.add(std::exchange(line_, ""));
  }

  bool is_complete() const { return orders_.empty(); }
  bool has_stalled() const { return run_time_.expired(); }

  void end_run(bool has_succeeded) {
    const Trial& trial = *orders_[0].trial;
    const Run run = output_.finish(has_succeeded);
    outcome_.has_passed = is_pass(run.ending) && !(run.format_flaw && trial.minds_format) &&
                          std::ranges::equal(run.answers, trial.answers, {}, &Answer::score);
    if (!has_succeeded) outcome_.ticks.reset();
    outcomes_.push_back(std::exchange(outcome_, {}));
    orders_ = orders_.subspan(1);
    if (!is_complete()) output_ = OutputReader(orders_[0].trial->answers.size());
    run_time_ = Timer(longest_run);
  }

 private:
  void read_line(const std::string& line) {
    const auto number_after = [&](std::string_view words) {
      return line.starts_with(words) ? std::optional(std::atoll(&line[words.size()]))
                                     : std::nullopt;
    };
    if (is_complete()) return;
    if (const auto status = number_after("pincheck: ended ")) {
      end_run(*status == 0);
    } else if (const auto ticks = number_after("pincheck: ticks ")) {
      outcome_.ticks = *ticks;
    } else if (const auto probe = number_after("pincheck: ran ")) {
      outcome_.probes.insert(*probe);
    } else {
      output_.add(line);
    }
  }

  std::span<const Order> orders_;
  std::vector<Outcome>& outcomes_;
  OutputReader output_;
  Outcome outcome_;
  std::string line_;
  Timer run_time_{longest_run};
};

}  // namespace

Batch::Batch(const Site& site, const Copier& copier, const Syntax& syntax,
             std::span<const std::string> texts, Build build)
    : site_(site),
      folder_(site.new_folder()),
      runner_(copier.build(syntax, texts, build, folder_)) {
  runner_.command.folder = site.build_folder.path();
}

Batch::~Batch() {
  std::error_code left_for_later;
  fs::remove_all(site_.build_folder.path() / folder_, left_for_later);
}

std::vector<Outcome> Batch::run(std::span<const Order> orders) const {
  std::vector<Outcome> outcomes;
  while (outcomes.size() < orders.size()) run_some(orders.subspan(outcomes.size()), outcomes);
  return outcomes;
}

// A copy may take the runner with it, as System.exit does. Then that was the end of its run.
void Batch::run_some(std::span<const Order> orders, std::vector<Outcome>& outcomes) const {
  std::string input;
  for (const Order& order : orders)
    input += fmt::format("{} {} {}\n", order.copy, order.trial->file.string(), order.max_ticks);
  Transcript transcript(orders, outcomes);
  const Exit exit = run_process(
      runner_.command,
      {.input = input,
       .on_output = [&](std::string_view more) { transcript.add(more); },
       .should_stop = [&] { return site_.deadline.has_passed() || transcript.has_stalled(); }});
  site_.deadline.throw_if_passed();
  if (!transcript.is_complete()) transcript.end_run(exit.succeeded());
}

}  // namespace pincheck::repair
