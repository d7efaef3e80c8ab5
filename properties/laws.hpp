// Laws that hold for every game. They check one engine without the other, so a mistake that both
// share still shows.
#pragma once

#include <span>
#include <string_view>

#include "properties/check.hpp"
#include "properties/subject.hpp"

namespace pincheck {

struct Law {
  std::string_view name;
  // Completes "breaks the law that ...".
  std::string_view statement;
  // Gives the start that breaks it, with what the law demands and what the subject says.
  std::optional<Failure> (*test)(const Subject&, const Board&, const Outcomes&);
};

std::span<const Law> all_laws();

// A subject that shows only its maximum passes.
class Lawfulness : public Check {
 public:
  explicit Lawfulness(Subject subject, std::span<const Law> laws = all_laws())
      : subject_(std::move(subject)), laws_(laws) {}

  std::optional<Failure> run(const Input& input) override;

  // Each board is answered a dozen times.
  std::uint64_t affordable_boards(Seconds) const override { return 20'000; }

 private:
  std::optional<Failure> run_case(const Board& board) const;

  Subject subject_;
  std::span<const Law> laws_;
};

}  // namespace pincheck
