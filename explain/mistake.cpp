#include "explain/mistake.hpp"

namespace pincheck {

std::string describe(const Mistake& mistake) {
  const std::string& should = all_situations()[mistake.situation].should;
  if (mistake.slip != nullptr) return should + "; " + mistake.slip->instead + '.';
  if (mistake.situation == situation::size)
    return should + "; yours is right only on the small boards.";
  if (mistake.situation == situation::earlier_case)
    return should + "; yours is right on this case only when it is alone.";
  return should + '.';
}

}  // namespace pincheck
