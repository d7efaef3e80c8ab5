// Another number: alone, in a table, or as a letter of a string.
#include <algorithm>
#include <cctype>
#include <cstdint>
#include <set>

#include "solutions/repair/edits/offers.hpp"
#include "solutions/repair/edits/shapes.hpp"

namespace pincheck::repair {
namespace {

using namespace prior;

// Headings are counted from 0 or from 1, and blocks go up to 5.
constexpr long long last_heading = 4;
constexpr std::array<long long, 9> numbers_of_the_game{-1, 0, 1, 2, 3, 4, 5, 6, 10};

// A number from here on is a limit of the author's own, which must outlast the longest game.
constexpr long long least_limit = 20;
constexpr long long ample_limit = 1'000'000;

// A longer string is a message, and a larger table is not written by hand.
constexpr std::size_t max_entries = 64;

using Entries = std::vector<std::string_view>;

// `row` is a part of `table`. Most rows of turns name each heading once, so a value that is there
// twice is suspect, and so is one that is not there.
void offer_entries(Offers& offers, const Node& place, const Entries& row, const Entries& table) {
  const std::set<std::string_view> values(table.begin(), table.end());
  if (values.size() > max_entries || row.size() > max_entries) return;
  for (std::size_t at = 0; at < row.size(); ++at) {
    const bool is_repeated = std::ranges::count(row, row[at]) > 1;
    for (const std::string_view value : values) {
      const bool is_missing = std::ranges::count(row, value) == 0;
      offers.replace(EditKind::table_entry, is_repeated && is_missing ? common : possible, place,
                     row[at], std::string(value));
    }
    for (std::size_t other = at + 1; other < row.size(); ++other) {
      const std::size_t one = offers.syntax.offset_of(row[at]);
      const std::size_t two = offers.syntax.offset_of(row[other]);
      offers.add(EditKind::table_entry, other - at < last_heading ? possible : remote, place,
                 {{one, one + row[at].size(), std::string(row[other])},
                  {two, two + row[other].size(), std::string(row[at])}});
    }
  }
}

Entries entries_of(const Nodes& nodes) {
  Entries entries;
  for (const Node* node : nodes) {
    if (node->kind != Kind::list && row_of(*node) != nullptr) entries.push_back(node->text);
  }
  return entries;
}

void offer_tables(Offers& offers) {
  Nodes rows = offers.syntax.all({Kind::list});
  std::erase_if(rows, [](const Node* list) {
    return list->children.empty() || row_of(*list->children[0]) == nullptr;
  });
  for (const Node* list : rows) {
    // The rows of a table may each have a name of their own.
    Entries table;
    for (const Node* other : rows) {
      if (other->children.size() == list->children.size())
        std::ranges::copy(entries_of(other->children), std::back_inserter(table));
    }
    offer_entries(offers, *list, entries_of(list->children), table);
    for (const Node* one : list->children) {
      for (const Node* other : list->children) {
        if (one->begin < other->begin && one->kind == Kind::list && other->kind == Kind::list)
          offers.swap(EditKind::table_entry, possible, *one, *other);
      }
    }
  }
}

// Those of "1302" or 'U'. None if it holds anything but digits or capitals.
Entries letters_of(const Node& literal) {
  Entries letters;
  for (std::size_t at = 1; at + 1 < literal.text.size(); ++at) {
    const auto letter = static_cast<unsigned char>(literal.text[at]);
    if (std::isalnum(letter) == 0) return {};
    letters.push_back(literal.text.substr(at, 1));
  }
  return letters;
}

void offer_letters(Offers& offers) {
  const Nodes literals = offers.syntax.all({Kind::text});
  Entries alphabet;
  for (const Node* literal : literals) {
    for (const std::string_view letter : letters_of(*literal)) {
      if (std::ranges::count(alphabet, letter) == 0) alphabet.push_back(letter);
    }
  }
  for (const Node* literal : literals) {
    const Entries letters = letters_of(*literal);
    const auto is_lower = [](std::string_view letter) { return std::islower(letter[0]) != 0; };
    if (letters.size() == 1 || std::ranges::none_of(letters, is_lower)) {
      offer_entries(offers, *literal, letters, alphabet);
      continue;
    }
    // A word such as "up" may stand for another.
    for (const Node* other : literals) {
      if (!letters_of(*other).empty())
        offers.replace(EditKind::number, possible, *literal, std::string(other->text));
    }
  }
}

// It is given to something or compared for equality, as a heading is, and not counted with.
bool may_be_a_heading(const Syntax& syntax, const Node& number) {
  return number.role == Role::value ||
         number.parent->is({Kind::assignment, Kind::call, Kind::list}) ||
         is_one_of(syntax.operator_of(*number.parent), {"==", "!="});
}

void offer_values(Offers& offers, const Node& number, long long value,
                  const std::set<long long>& literals) {
  const bool is_entry = row_of(number) != nullptr;
  const auto offer = [&](double weight, long long other) {
    offers.replace(is_entry ? EditKind::table_entry : EditKind::number, weight, number,
                   std::to_string(other));
  };
  // A test for equality with a number that is never reached would be better removed.
  if (value >= least_limit && offers.syntax.operator_of(*number.parent) != "==") {
    offer(common, std::max(ample_limit, 10 * value));
    offer(possible, 10 * value);
  }
  const double near = is_entry ? unlikely : value == 0 ? possible : likely;
  offer(value == 0 && !is_entry ? likely : near, value + 1);
  offer(near, value - 1);
  offer(std::abs(value) == 1 ? possible : remote, -value);
  for (const long long step : {-2, 2}) offer(is_entry ? remote : unlikely, value + step);
  const auto is_heading = [](long long each) { return 0 <= each && each <= last_heading; };
  for (const long long other : numbers_of_the_game) {
    const bool fits =
        is_heading(value) && is_heading(other) && may_be_a_heading(offers.syntax, number);
    offer(!fits ? remote : other == last_heading ? unlikely : possible, other);
  }
  if (is_entry) return;
  for (const long long other : literals) {
    if (value >= least_limit || other < least_limit) offer(remote, other);
  }
}

}  // namespace

void offer_numbers(Offers& offers) {
  offer_tables(offers);
  offer_letters(offers);
  Nodes numbers = offers.syntax.all({Kind::number, Kind::unary});
  std::erase_if(numbers, [](const Node* node) {
    return !value_of(*node) || value_of(*node->parent) || node->role == Role::size ||
           std::abs(*value_of(*node)) > INT32_MAX;
  });
  std::set<long long> literals;
  for (const Node* number : numbers) literals.insert(*value_of(*number));
  for (const Node* number : numbers) offer_values(offers, *number, *value_of(*number), literals);
}

}  // namespace pincheck::repair
