#include "properties/round_trip.hpp"

#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"

namespace pincheck {

std::optional<Failure> RoundTrip::run(const Input& input) {
  return catching_breakdowns([&]() -> std::optional<Failure> {
    const std::string text = to_text(input);
    if (read_cases(text, FastPath::on) == input && read_cases(text, FastPath::off) == input) {
      return std::nullopt;
    }
    return Failure{.kind = FailureKind::broken_law,
                   .site = "round trip",
                   .detail = "is given other boards by the reader than were written"};
  });
}

}  // namespace pincheck
