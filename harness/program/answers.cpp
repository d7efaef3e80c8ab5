#include "harness/program/answers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <climits>

#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view digits = "0123456789";

std::optional<long long> whole_number(std::string_view text) {
  long long value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (end != text.end() || text.empty()) return std::nullopt;
  return error == std::errc{} ? value : LLONG_MAX;
}

struct Line {
  std::string_view text;
  // The number that ends the line, and the one after a '#' just before it.
  std::optional<long long> value;
  std::optional<long long> tag;
};

// "#1 3.0" and "#1 3 debug 7" both say 3.
std::optional<Line> parse_leading_answer(std::string_view text) {
  const std::size_t gap = text.find_first_of(" \t");
  if (!text.starts_with('#') || gap == npos || text.rfind('#') != 0) return std::nullopt;
  std::string_view word = trimmed(text.substr(gap));
  word = word.substr(0, word.find_first_of(" \t"));
  if (word.ends_with(".0")) word.remove_suffix(2);
  const Line line{text, whole_number(word), whole_number(text.substr(1, gap - 1))};
  return line.value && line.tag ? std::optional(line) : std::nullopt;
}

Line parse_line(std::string_view text) {
  if (const std::optional<Line> line = parse_leading_answer(text)) return *line;
  std::size_t value_at = text.find_last_not_of(digits) + 1;
  // The digits after a decimal point are no number of their own.
  if (value_at > 1 && text[value_at - 1] == '.' && contains(digits, text.substr(value_at - 2, 1)))
    return {text};
  if (value_at > 0 && text[value_at - 1] == '-') --value_at;
  Line line{text, whole_number(text.substr(value_at))};
  const std::size_t hash = text.rfind('#');
  if (hash == npos || !line.value) return line;
  const std::string_view between = trimmed(text.substr(hash + 1, value_at - hash - 1));
  line.tag = whole_number(between.substr(0, between.find_last_not_of(" :.,=") + 1));
  return line;
}

std::string quoted(std::string_view text) {
  return fmt::format("\"{}{}\"", text.substr(0, 60), text.size() > 60 ? "..." : "");
}

bool is_exact(const Line& line, std::size_t number) {
  const std::string tag = '#' + std::to_string(number);
  return line.tag == number && line.text.starts_with(tag) &&
         whole_number(trimmed(line.text.substr(tag.size())));
}

// Takes the lines for the answers if there is exactly one for each case.
template <typename Predicate>
bool take_if_one_each(Answers& answers, const std::vector<Line>& lines, std::size_t cases,
                      Predicate is_answer) {
  if (std::ranges::count_if(lines, is_answer) != cases) return false;
  std::optional<std::string> misnumbered;
  for (const Line& line : lines) {
    if (!is_answer(line)) {
      if (!answers.flaw)
        answers.flaw = "prints other text among its answers, such as " + quoted(line.text);
      continue;
    }
    answers.values.push_back(*line.value);
    if (!misnumbered && !is_exact(line, answers.values.size())) {
      misnumbered = fmt::format("prints {} where the judge expects \"#{} {}\"", quoted(line.text),
                                answers.values.size(), *line.value);
    }
  }
  if (misnumbered) answers.flaw = misnumbered;
  return true;
}

// "#15" for "#1 5". Only the count of lines tells the two numbers apart.
bool take_glued(Answers& answers, const std::vector<Line>& lines, std::size_t cases) {
  std::vector<long long> values;
  for (const Line& line : lines) {
    const std::string tag = '#' + std::to_string(values.size() + 1);
    const auto value =
        line.text.starts_with(tag) ? whole_number(line.text.substr(tag.size())) : std::nullopt;
    if (!value) return false;
    values.push_back(*value);
  }
  if (values.size() != cases) return false;
  answers.values = std::move(values);
  answers.flaw = "prints no space between the case number and the answer: " + quoted(lines[0].text);
  return true;
}

// The last line tagged with each number, for as long as the numbers count up from 1.
std::vector<long long> last_of_each_tag(const std::vector<Line>& lines, std::size_t cases) {
  std::vector<long long> values;
  for (const Line& line : lines) {
    if (line.tag == values.size() + 1 && values.size() < cases) values.push_back(*line.value);
    if (line.tag == values.size() && !values.empty()) values.back() = *line.value;
  }
  return values;
}

}  // namespace

Answers read_answers(std::string_view output, std::size_t cases) {
  Answers answers;
  std::vector<Line> lines;
  for (const std::string_view line : lines_of(trimmed(output))) {
    if (trimmed(line).empty()) {
      answers.has_blank_lines = true;
    } else {
      lines.push_back(parse_line(trimmed(line)));
    }
  }
  const auto is_tagged = [](const Line& line) { return line.tag.has_value(); };
  const auto is_bare = [](const Line& line) { return whole_number(line.text).has_value(); };
  const auto ends_in_number = [](const Line& line) { return line.value.has_value(); };
  if (take_if_one_each(answers, lines, cases, is_tagged) || take_glued(answers, lines, cases))
    return answers;
  if (std::ranges::none_of(lines, is_tagged)) {
    if (take_if_one_each(answers, lines, cases, is_bare)) return answers;
    // A debug print could pass for such an answer, so only if there is nothing else.
    if (lines.size() == cases && take_if_one_each(answers, lines, cases, ends_in_number))
      return answers;
  }
  answers.values = last_of_each_tag(lines, cases);
  if (answers.values.size() == cases) {
    answers.flaw = "prints more \"#t answer\" lines than there are cases";
  } else if (lines.empty()) {
    answers.flaw = "prints nothing";
  } else {
    answers.flaw = fmt::format("prints no \"#{} answer\" line; its output ends with {}",
                               answers.values.size() + 1, quoted(lines.back().text));
  }
  return answers;
}

void OutputCollector::add(std::string_view more) {
  constexpr std::size_t kept_as_is = 1 << 20;
  constexpr std::size_t max_bytes = 4 * kept_as_is;
  constexpr std::size_t max_answer_length = 64;
  if (sifted_ > max_bytes) return;
  text_ += more;
  if (text_.size() < sifted_ + kept_as_is) return;
  if (sifted_ == 0) {
    sifted_ = text_.rfind('\n') + 1;
    if (sifted_ > 0) return;
  }
  const std::string tail = text_.substr(sifted_);
  text_.resize(sifted_);
  for (const std::string_view line : lines_of(tail)) {
    const std::string_view end =
        line.substr(line.size() - std::min(line.size(), max_answer_length));
    const bool is_whole = line.end() != tail.data() + tail.size();
    if (!is_whole || contains(end, "#")) text_.append(end).append(is_whole ? "\n" : "");
    if (is_whole) sifted_ = text_.size();
  }
}

}  // namespace pincheck
