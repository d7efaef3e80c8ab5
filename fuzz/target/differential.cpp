// Any bytes are boards. On them the subject must agree with the reference; both must end within the
// step bound and keep to the board, which they check themselves on top of what the sanitizers see.
#include "fuzz/target/differential.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>

#include "board/text/writer.hpp"
#include "fuzz/target/constants.hpp"
#include "fuzz/target/encoding.hpp"
#include "fuzz/target/feedback.hpp"
#include "fuzz/target/heartbeat.hpp"
#include "fuzz/target/journal.hpp"
#include "fuzz/target/mutator.hpp"
#include "fuzz/target/protocol.hpp"
#include "fuzz/target/sampler.hpp"
#include "harness/minimize/order.hpp"
#include "harness/search/check.hpp"
#include "harness/subjects/process/engine_builds.hpp"
#include "harness/subjects/process/leak_watch.hpp"
#include "harness/subjects/process/serve.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {
namespace {

// Every start of a small board; a sample on a large one, which would cost the reference a second.
constexpr std::int64_t step_effort = 6'000;

// The laws cost as much as a dozen inputs, so only one input in so many meets them.
constexpr std::uint64_t inputs_for_each_with_laws = 128;

// Hits are replayed on two engines, while the worker waits.
constexpr double share_of_a_journal_for_hits = 0.05;

class Target {
 public:
  Target(InProcess subject, Flags flags)
      : subject_(std::move(subject)),
        heartbeat_(flags),
        failures_folder_(flag_value(flags, protocol::failures_flag)) {
    if (const auto file = flag_value(flags, protocol::journal_flag)) journal_.emplace(*file);
    if (const auto file = flag_value(flags, protocol::hits_flag))
      hits_.emplace(*file, share_of_a_journal_for_hits);
  }

  Input mutate(Input cases, std::size_t room, Random& random) {
    if (journal_) journal_->start_counting();
    if (hits_) hits_->start_counting();
    // A board that is cut short is mostly empty, and so dear to play. -max_len thus limits N.
    const int max_size = std::clamp(static_cast<int>(std::sqrt(room - 1)), 1, max_encoded_size);
    if (!mutator_) mutator_.emplace(subject_.traits(), max_size);
    return mutator_->mutate(std::move(cases), random, compared_constants());
  }

  void test(std::string_view bytes) {
    if ((journal_ && journal_->is_full()) || (hits_ && hits_->is_full()))
      heartbeat_.cut_life_short();
    heartbeat_.count_execution();
    const Input cases = cases_to_run(bytes, subject_.traits().domain.is_legal_only);
    if (journal_) journal_->add(bytes, cases);
    leaks_.before_a_call();
    const Timer timer;
    if (!compare(cases) && hits_) hits_->add(bytes, cases);
    if (mutator_) mutator_->note_time(timer.elapsed());
    // Once there is a leak, every later look would find it again.
    if (has_leaked_ || !leaks_.has_leaked()) return;
    has_leaked_ = true;
    report({FailureKind::leak}, cases);
  }

 private:
  // False if anything has failed.
  bool compare(const Input& cases) {
    const auto on_pass = [this](const Board& board, Start start) {
      const DecidingGame best(board, start);
      report_game(best);
      heartbeat_.extent().add(best);
    };
    const bool checks_laws = fingerprint(cases) % inputs_for_each_with_laws == 0;
    const std::array verdicts{
        check(subject_, cases, {step_effort, checks_laws, {}, on_pass}).verdict,
        properties_ ? check(*properties_, cases).verdict : Pass{}};
    for (const Verdict& verdict : verdicts) {
      if (const Failure* failure = failure_in(verdict)) report(*failure, cases);
    }
    return std::ranges::all_of(verdicts, is_pass);
  }

  void report(const Failure& failure, const Input& cases) {
    const Cause cause = cause_of(failure, cases);
    const std::uint64_t number = heartbeat_.count_hit(cause);
    if (!sampler_.chooses(number, cases, failure)) return;
    const std::string text = to_text(cases);
    if (!failures_folder_) {
      fmt::print(stderr,
                 "pincheck: {} on this input:\n{}{}If it needs the calls before it, `pincheck fuzz "
                 "run` replays those too.\n",
                 name_of(failure.kind), text, printable_lines(failure.log));
      std::abort();
    }
    const std::string name = fmt::format("{}-{}-{}{}", name_of(cause.kind), cause.ingredients,
                                         number, protocol::saved_failure_ending);
    write_file(fs::path(*failures_folder_) / name, text);
  }

  InProcess subject_;
  std::optional<InProcess> properties_ = target_properties();
  Heartbeat heartbeat_;
  std::optional<std::string> failures_folder_;
  std::optional<Journal> journal_;
  std::optional<Journal> hits_;
  std::optional<Mutator> mutator_;
  Sampler sampler_;
  LeakWatch leaks_;
  bool has_leaked_ = false;
};

std::optional<Target> target;

std::string_view text_of(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

// Cutting the bytes short is fine: they still decode.
std::size_t store(const Input& cases, std::uint8_t* data, std::size_t room) {
  return encode(cases).copy(reinterpret_cast<char*>(data), room);
}

// libFuzzer's own limit of 4,096 bytes would keep N under 64. A flag of the user's comes later, and
// so wins.
void allow_the_largest_boards(int& count, char**& arguments) {
  static std::string flag = fmt::format("-max_len={}", max_encoded_bytes);
  static std::vector<char*> words(arguments, arguments + count + 1);
  words.insert(words.begin() + 1, flag.data());
  arguments = words.data();
  ++count;
}

}  // namespace

// ASan holds freed memory back. With its own 256 MB, a seventh of the time goes to fresh pages.
extern "C" const char* __asan_default_options() { return "quarantine_size_mb=16"; }

// Only AFL++ has it, which would take a flag for a file.
extern "C" [[gnu::weak]] void __afl_manual_init();

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  if (__afl_manual_init == nullptr) allow_the_largest_boards(*count, *arguments);
  const Flags flags(*arguments, *count);
  if (flag_value(flags, describe_flag)) {
    describe_target();
    std::_Exit(0);
  }
  InProcess tested = target_subject(flag_value(flags, protocol::fault_flag).value_or(""));
  if (flag_value(flags, solve_flag))
    serve_as_solution(flag_value(flags, properties_flag) ? target_properties().value() : tested);
  target.emplace(std::move(tested), flags);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  target->test(text_of(data, size));
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  Random random(seed);
  return store(target->mutate(decode(text_of(data, size)), room, random), data, room);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* one, std::size_t one_size,
                                                 const std::uint8_t* other, std::size_t other_size,
                                                 std::uint8_t* child, std::size_t room,
                                                 unsigned seed) {
  Random random(seed);
  return store(
      cross_over(decode(text_of(one, one_size)), decode(text_of(other, other_size)), random), child,
      room);
}

}  // namespace pincheck::fuzz
