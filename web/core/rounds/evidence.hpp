// The replies from which rules may be judged.
#pragma once

#include <deque>

#include "harness/subjects/faults/catalogue.hpp"
#include "web/core/rounds/record.hpp"

namespace pincheck::web {

// One exchange for each small board, without those that an earlier case is known to have spoilt.
class Evidence {
 public:
  explicit Evidence(const Record& record);
  Evidence(const Evidence&) = delete;
  Evidence& operator=(const Evidence&) = delete;

  // The wrong replies come first.
  std::span<const Exchange> all() const { return exchanges_; }
  std::span<const Exchange> wrong() const { return all().first(wrong_); }

  // How likely a failure is to be a breakdown and not a wrong number.
  double breakdown_share() const;

 private:
  std::deque<Question> questions_;
  std::vector<Exchange> exchanges_;
  std::size_t wrong_ = 0;
};

// The catalogued faults that carry something from case to case.
std::vector<const Fault*> faults_across_cases();

// Whether one of those gives the same reply after the same cases.
bool may_be_a_leftover(const SeenCase& failure);

// Whether one of them gives every reply to the small boards.
bool looks_like_a_leftover(const Record& record);

}  // namespace pincheck::web
