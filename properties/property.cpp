#include "properties/property.hpp"

#include <rapidcheck/Check.h>
#include <rapidcheck/Gen.h>
#include <rapidcheck/detail/TestListenerAdapter.h>
#include <rapidcheck/gen/Transform.h>
#include <rapidcheck/seq/Create.h>
#include <rapidcheck/shrinkable/Create.h>

#include <exception>
#include <memory>

namespace pincheck {
namespace {

// RapidCheck copies its values freely.
using SharedInput = std::shared_ptr<const Input>;

// RapidCheck's size is ignored: it would keep the limits out of a short run.
rc::Gen<SharedInput> inputs_of(const Trial& trial) {
  return [&](const rc::Random& entropy, int) {
    BoardStream stream(trial.recipe, Random(rc::Random(entropy).next()));
    return rc::shrinkable::just(std::make_shared<const Input>(stream.take(trial.cases_per_test)));
  };
}

}  // namespace

std::optional<Finding> falsify(Check& check, const Trial& trial,
                               const std::optional<MinimizeOptions>& shrinking) {
  std::optional<Finding> finding;
  // RapidCheck takes any exception for a counterexample, but these are interrupts and our own
  // errors.
  std::exception_ptr error;
  const auto guarded = [&](const auto& action) {
    try {
      if (!error) action();
    } catch (...) {
      error = std::current_exception();
    }
  };

  // The minimizer runs to its own fixed point, so its result is the one shrink on offer.
  bool has_shrunk = false;
  const auto shrinks_of = [&](const SharedInput& input) -> rc::Seq<SharedInput> {
    if (!finding || std::exchange(has_shrunk, true)) return {};
    guarded([&] { finding = minimize({*input, finding->failure}, check, *shrinking); });
    return rc::seq::just(std::make_shared<const Input>(finding->input));
  };
  const rc::Gen<SharedInput> inputs = rc::gen::shrink(inputs_of(trial), shrinks_of);

  // Built from the generator, and not from a function with RC_ASSERT: those go through stacks that
  // RapidCheck shares between all threads.
  const rc::detail::Property property = rc::gen::map(inputs, [&](const SharedInput& input) {
    guarded([&] {
      if (finding) return;
      if (std::optional<Failure> failure = check.run(*input)) {
        finding = Finding{.original = *input, .input = *input, .failure = *std::move(failure)};
      }
    });
    using Verdict = rc::detail::CaseResult::Type;
    return rc::detail::CaseDescription{
        .result = {finding || error ? Verdict::Failure : Verdict::Success},
        .example = [] { return rc::detail::Example{}; }};
  });

  rc::detail::TestParams parameters;
  parameters.seed = trial.seed;
  parameters.maxSuccess = trial.tests;
  parameters.disableShrinking = !shrinking;
  rc::detail::TestListenerAdapter silent;
  // Without this, RapidCheck reads RC_PARAMS and prints a seed that is not ours.
  const std::unordered_map<std::string, rc::detail::Reproduce> no_replays;
  const rc::detail::TestResult result = rc::detail::checkProperty(
      property, rc::detail::TestMetadata{}, parameters, silent, no_replays);
  if (error) std::rethrow_exception(error);
  if (!finding && !result.is<rc::detail::SuccessResult>()) {
    throw std::logic_error("a generator failed; please report it");
  }
  return finding;
}

}  // namespace pincheck
