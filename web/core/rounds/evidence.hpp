// Hands the rounds so far to explain/, which judges rules from replies.
#pragma once

#include <deque>

#include "explain/examination.hpp"
#include "web/core/rounds/record.hpp"

namespace pincheck::web {

class Evidence {
 public:
  explicit Evidence(const Record& record);
  Evidence(const Evidence&) = delete;
  Evidence& operator=(const Evidence&) = delete;

  // One for each small board.
  std::vector<Exchange> exchanges;
  // The planted faults that give every reply to the small boards, if one of those has failed.
  std::vector<const Fault*> like;
  // Nothing until a rule is named. It calls none sound, since that takes hundreds of boards.
  std::optional<Examination> examination;

 private:
  void find_like_faults(const Record& record);
  void name_rules(const Record& record);

  std::deque<Question> questions_;
};

}  // namespace pincheck::web
