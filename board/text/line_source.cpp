#include "board/text/line_source.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <string>
#include <system_error>

#include "board/text/text_error.hpp"

namespace pincheck {
namespace {

constexpr std::size_t first_buffer_bytes = std::size_t{4} << 10;
constexpr std::size_t usual_buffer_bytes = std::size_t{64} << 10;
constexpr std::size_t min_read_bytes = 1024;

// A ByteSource of UTF-8 over one of UTF-16, whose first bytes have been read already.
class Utf16Decoder {
 public:
  Utf16Decoder(ByteSource bytes, std::string_view first_bytes)
      : bytes_(std::move(bytes)), undecoded_(first_bytes) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
      throw std::system_error(errno, std::generic_category(), "cannot decode UTF-16");
    }
    converter_.reset(converter, iconv_close);
  }

  std::size_t operator()(std::span<char> buffer) {
    while (true) {
      if (const std::size_t decoded = decode_into(buffer)) return decoded;
      std::array<char, first_buffer_bytes> more{};
      const std::size_t count = bytes_(more);
      if (count == 0 && undecoded_.empty()) return 0;
      if (count == 0) throw BadText("the UTF-16 text stops in the middle of a character");
      undecoded_.append(more.data(), count);
    }
  }

 private:
  std::size_t decode_into(std::span<char> buffer) {
    char* from = undecoded_.data();
    std::size_t left = undecoded_.size();
    char* to = buffer.data();
    std::size_t room = buffer.size();
    const bool stopped = iconv(converter_.get(), &from, &left, &to, &room) == SIZE_MAX;
    if (stopped && errno == EILSEQ && room == buffer.size()) {
      throw BadText("the file starts as UTF-16, but this is not UTF-16");
    }
    undecoded_.erase(0, undecoded_.size() - left);
    return buffer.size() - room;
  }

  ByteSource bytes_;
  std::string undecoded_;
  std::shared_ptr<void> converter_;
};

}  // namespace

ByteSource bytes_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(count);
    return count;
  };
}

LineSource::LineSource(ByteSource bytes) : bytes_(std::move(bytes)), buffer_(first_buffer_bytes) {}

std::optional<std::string_view> LineSource::next_line() {
  if (++line_number_ == 1) detect_encoding();
  std::size_t length = 0;
  const auto is_there = [&](std::size_t offset) { return offset < end_ - begin_ || read_more(); };
  for (; is_there(length); ++length) {
    const char byte = buffer_[begin_ + length];
    if (byte == '\n' || byte == '\r') break;
    if (byte == '\0') throw BadText("this is not a text file: it holds a NUL byte");
    if (length == max_line_bytes) {
      throw BadText(fmt::format("the line is longer than {} MB", max_line_bytes >> 20));
    }
  }
  if (begin_ == end_) {
    line_number_ = std::max(line_number_ - 1, 1LL);
    return std::nullopt;
  }
  std::size_t taken = std::min(length + 1, end_ - begin_);
  if (buffered()[taken - 1] == '\r' && is_there(taken) && buffered()[taken] == '\n') ++taken;
  const std::string_view line = buffered().substr(0, length);
  begin_ += taken;
  return line;
}

void LineSource::detect_encoding() {
  while (buffered().size() < 2 && read_more()) {
  }
  if (buffered().starts_with("\xFF\xFE") || buffered().starts_with("\xFE\xFF")) {
    bytes_ = Utf16Decoder(std::move(bytes_), buffered());
    begin_ = end_ = 0;
  }
}

bool LineSource::read_more() {
  if (!bytes_) return false;
  if (buffer_.size() - end_ < min_read_bytes) {
    std::copy(buffer_.begin() + begin_, buffer_.begin() + end_, buffer_.begin());
    end_ -= begin_;
    begin_ = 0;
    if (buffer_.size() < usual_buffer_bytes || end_ > buffer_.size() / 2) {
      buffer_.resize(2 * buffer_.size());
    }
  }
  const std::size_t count = bytes_(std::span(buffer_).subspan(end_));
  end_ += count;
  // A terminal would wait for more after the end, so it is never asked again.
  if (count == 0) bytes_ = nullptr;
  return count > 0;
}

}  // namespace pincheck
