// A sentence is an identifier with arguments until it is printed. en.json and ko.json give each
// identifier its words: there "{0}" stands for the first argument, and "(s)" for the letter of a
// plural, which is left out after a 1.
#pragma once

#include <concepts>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace pincheck {

// Or a part of one. By default it says nothing.
class Sentence {
 public:
  Sentence() = default;
  Sentence(std::string id, std::vector<Sentence> arguments)
      : id_(std::move(id)), arguments_(std::move(arguments)) {}

  // These are the same in every language: a name, a number, or what another program has said.
  explicit Sentence(std::string_view text) : text_(text) {}
  explicit Sentence(std::integral auto number) : text_(std::to_string(number)) {}

  const std::string& id() const { return id_; }
  std::span<const Sentence> arguments() const { return arguments_; }
  bool empty() const { return id_.empty() && text_.empty(); }

  // Whether it is that one, or has it among its parts.
  bool has(std::string_view id) const;

  // With something else in the place of each name, number and quotation.
  Sentence with_texts(const std::function<Sentence(const std::string&)>& replacement) const;

  std::string english() const;

  bool operator==(const Sentence&) const = default;

 private:
  std::string id_;
  std::vector<Sentence> arguments_;
  std::string text_;
};

using Sentences = std::vector<Sentence>;

Sentence say(std::string id, const auto&... arguments) {
  return {std::move(id), {Sentence(arguments)...}};
}

// `pair` is the sentence that joins one to the rest.
Sentence listed(std::span<const Sentence> parts, const std::string& pair = "list.comma");

std::vector<std::string> in_english(std::span<const Sentence> sentences);

// Bad input, in words that can be shown in any language.
class InputError : public std::runtime_error {
 public:
  explicit InputError(Sentence sentence)
      : std::runtime_error(sentence.english()), sentence_(std::move(sentence)) {}

  const Sentence& sentence() const { return sentence_; }

 private:
  Sentence sentence_;
};

}  // namespace pincheck
