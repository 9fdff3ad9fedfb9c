// What solutions borrow from the inside of GNU's library, for where the library is libc++.

// libc++ has a __gcd of its own, which takes only unsigned numbers.
#define __gcd stone_game_gcd

namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
} // namespace std
