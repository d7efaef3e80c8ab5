// Markup, as a type of its own. Any plain string becomes text, so nothing can be left unescaped.
#pragma once

#include <fmt/format.h>

#include <initializer_list>

#include "support/text.hpp"

namespace pincheck::fuzz {

class Html {
 public:
  Html() = default;
  // NOLINTBEGIN(google-explicit-constructor)
  Html(const std::string& text) : markup_(xml_escaped(text)) {}
  Html(const char* text) : markup_(xml_escaped(text)) {}
  // NOLINTEND(google-explicit-constructor)

  using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

  // An element that has no end tag.
  static Html opening(std::string_view name, Attributes attributes) {
    Html tag;
    tag.markup_ = fmt::format("<{}", name);
    for (const auto& [key, value] : attributes)
      tag.markup_ += fmt::format(" {}=\"{}\"", key, xml_escaped(value));
    tag.markup_ += '>';
    return tag;
  }

  static Html element(std::string_view name, Attributes attributes, const Html& content) {
    Html whole = opening(name, attributes) += content;
    whole.markup_ += fmt::format("</{}>", name);
    return whole;
  }

  Html& operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
  }
  friend Html operator+(Html first, const Html& second) { return first += second; }

  const std::string& markup() const { return markup_; }

 private:
  std::string markup_;
};

inline Html tag(std::string_view name, const Html& content) {
  return Html::element(name, {}, content);
}

inline Html tag(std::string_view name, const std::string& classes, const Html& content) {
  return Html::element(name, {{"class", classes}}, content);
}

// An address that holds the file itself.
inline std::string data_address(std::string_view type, std::string_view bytes) {
  std::string address = fmt::format("data:{},", type);
  for (const unsigned char byte : bytes) {
    const bool is_plain = byte >= ' ' && byte <= '~' && !contains("%#\"<>&", std::string(1, byte));
    address += is_plain ? std::string(1, byte) : fmt::format("%{:02X}", byte);
  }
  return address;
}

// As an image an SVG can run nothing, whoever has written it.
inline Html picture(std::string_view svg, const std::string& description) {
  return Html::opening("img", {{"src", data_address("image/svg+xml", svg)}, {"alt", description}});
}

}  // namespace pincheck::fuzz
