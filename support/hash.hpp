#pragma once

#include <cstdint>
#include <string_view>

namespace pincheck {

// SplitMix64's finalizer: every bit of the input reaches every bit of the output.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xBF58'476D'1CE4'E5B9;
  value = (value ^ (value >> 27)) * 0x94D0'49BB'1331'11EB;
  return value ^ (value >> 31);
}

// FNV-1a, scrambled. Stored files are named by it, so it must never change.
constexpr std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0) {
  std::uint64_t hash = 0xCBF2'9CE4'8422'2325 ^ seed;
  for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100'0000'01B3;
  return scramble(hash);
}

}  // namespace pincheck
