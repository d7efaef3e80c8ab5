#include "properties/check.hpp"

#include <new>

namespace pincheck {

std::optional<Hit> Check::first_like(const Failure& failure, std::span<const Input> candidates,
                                     const Timer& timer) {
  for (std::size_t index = 0; index < candidates.size() && !timer.expired(); ++index) {
    std::optional<Failure> found = run(candidates[index]);
    if (found && fails_the_same_way(*found, failure)) return Hit{index, *std::move(found)};
  }
  return std::nullopt;
}

std::optional<Failure> catching_breakdowns(const std::function<std::optional<Failure>()>& check) {
  const auto thrown = [](FailureKind kind, const std::exception& error) {
    return Failure{.kind = kind, .detail = std::string("stopped: ") + error.what()};
  };
  try {
    return check();
  } catch (const Breakdown& breakdown) {
    return breakdown.failure();
  } catch (const StepBudgetExceeded& error) {
    return thrown(FailureKind::endless_loop, error);
  } catch (const OutOfBounds& error) {
    return thrown(FailureKind::out_of_bounds, error);
  } catch (const std::bad_alloc&) {
    // The machine's failure, not the subject's.
    throw;
  } catch (const std::exception& error) {
    return thrown(FailureKind::crash, error);
  }
}

}  // namespace pincheck
