#include "sentences/sentence.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace pincheck {
namespace {

std::string_view words_of(const std::string& id) {
  // It is never destroyed, since a sentence may be printed while the process ends.
  static const auto& catalogue = *new nlohmann::json(nlohmann::json::parse(
#include "english.inc"
      ));
  return catalogue.at(id).get_ref<const std::string&>();
}

}  // namespace

bool Sentence::has(std::string_view id) const {
  return id_ == id ||
         std::ranges::any_of(arguments_, [&](const Sentence& part) { return part.has(id); });
}

Sentence Sentence::with_texts(
    const std::function<Sentence(const std::string&)>& replacement) const {
  if (id_.empty()) return replacement(text_);
  Sentence changed = *this;
  for (Sentence& part : changed.arguments_) part = part.with_texts(replacement);
  return changed;
}

std::string Sentence::english() const {
  if (id_.empty()) return text_;
  constexpr std::size_t slot_length = 3;
  std::string text;
  std::string argument;
  for (std::string_view words = words_of(id_); !words.empty();) {
    const bool is_slot = words[0] == '{';
    const bool is_plural = words.starts_with("(s)");
    if (is_slot) argument = arguments_.at(words[1] - '0').english();
    text += is_slot ? argument : !is_plural ? words.substr(0, 1) : argument == "1" ? "" : "s";
    words.remove_prefix(is_slot || is_plural ? slot_length : 1);
  }
  return text;
}

Sentence listed(std::span<const Sentence> parts, const std::string& pair) {
  if (parts.size() <= 1) return parts.empty() ? Sentence() : parts[0];
  return say(pair, parts[0], listed(parts.subspan(1), pair));
}

std::vector<std::string> in_english(std::span<const Sentence> sentences) {
  std::vector<std::string> texts(sentences.size());
  std::ranges::transform(sentences, texts.begin(), &Sentence::english);
  return texts;
}

}  // namespace pincheck
