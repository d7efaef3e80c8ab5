#include "harness/subjects/process/output.hpp"

#include <fmt/format.h>

#include <charconv>
#include <climits>

#include "support/text.hpp"

namespace pincheck {
namespace {

// No answer is longer, so only this much of the end of a line is kept.
constexpr std::size_t max_line_bytes = 200;

std::optional<long long> whole_number(std::string_view text) {
  long long value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (end != text.data() + text.size() || text.empty()) return std::nullopt;
  return error == std::errc{} ? value : LLONG_MAX;
}

std::string in_quotes(std::string_view text) {
  return fmt::format("\"{}{}\"", text.substr(0, 60), text.size() > 60 ? "..." : "");
}

}  // namespace

void OutputReader::add(std::string_view more) {
  while (!more.empty()) {
    const std::size_t end = more.find('\n');
    unfinished_line_ += more.substr(0, end);
    unfinished_line_.erase(
        0, unfinished_line_.size() - std::min(unfinished_line_.size(), max_line_bytes));
    if (end == std::string_view::npos) return;
    read_line(trimmed(unfinished_line_));
    unfinished_line_.clear();
    more.remove_prefix(end + 1);
  }
}

void OutputReader::read_line(std::string_view line) {
  has_blank_lines_ |= is_after_blank_line_ && !line.empty();
  is_after_blank_line_ = line.empty() && !last_line_.empty();
  if (line.empty()) return;
  last_line_ = line;

  const std::size_t hash = line.rfind('#');
  const std::size_t gap = line.find_first_of(" \t", hash);
  const bool has_two_words = gap != std::string_view::npos;
  const auto tag =
      has_two_words ? whole_number(line.substr(hash + 1, gap - hash - 1)) : std::nullopt;
  const auto value = whole_number(tag ? trimmed(line.substr(gap)) : line);
  const std::size_t number = tagged_lines_ + 1;
  if (!flaw_ && (!value || tag != number || hash != 0)) {
    flaw_ = {.kind = FailureKind::output_format,
             .case_index = std::min(number, cases_) - 1,
             .detail = say(number > cases_ ? "format.surplus" : "format.unexpected",
                           in_quotes(line), number)};
  }
  if (!value) return;
  are_tags_in_order_ &= !tag || tag == number;
  tagged_lines_ += tag ? 1 : 0;
  std::vector<Answer>& answers = tag ? tagged_ : bare_;
  if (answers.size() <= cases_) answers.push_back({*value});
}

Run OutputReader::finish(bool has_ended_normally) {
  if (has_ended_normally) read_line(trimmed(unfinished_line_));
  if (tagged_.size() > cases_ && are_tags_in_order_) {
    tagged_.pop_back();
    flaw_ = {.kind = FailureKind::output_format, .detail = say("format.too-many")};
  }
  std::vector<Answer>& answers = tagged_.empty() ? bare_ : tagged_;
  if (has_ended_normally && answers.size() == cases_) return {std::move(answers), Pass{}, flaw_};

  // Without one for each case, only their numbers tell answers from debug prints.
  if (!are_tags_in_order_) tagged_.clear();
  const Sentence detail = flaw_                ? flaw_->detail
                          : last_line_.empty() ? say("format.nothing")
                          : !tagged_.empty()
                              ? say("format.too-few", tagged_.size(), cases_)
                              : say("format.no-answer", tagged_.size() + 1, in_quotes(last_line_));
  return {std::move(tagged_), Failure{.kind = FailureKind::output_format, .detail = detail}};
}

}  // namespace pincheck
