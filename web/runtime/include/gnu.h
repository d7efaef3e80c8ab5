// What contestants take from gcc's library, and libc++ lacks.
namespace std {
template <typename Integer>
Integer __gcd(Integer one, Integer other) {
  return other == 0 ? one : std::__gcd<Integer>(other, one % other);
}

template <typename Integer>
constexpr Integer __lg(Integer number) {
  return 63 - __builtin_clzll(number);
}
}  // namespace std
