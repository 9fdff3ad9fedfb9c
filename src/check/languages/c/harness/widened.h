// Comes before a solution whose longs have been widened (page/widen.js). The library's sizes have
// not, so in min(v.size(), 7UL) the two types now differ, though on the judge they are the same.
#ifdef __cplusplus
namespace std {
template <class A, class B>
concept stone_game_alike = (same_as<A, long> && same_as<B, long long>) ||
                           (same_as<A, unsigned long> && same_as<B, unsigned long long>);

template <class A, class B>
  requires stone_game_alike<A, B> || stone_game_alike<B, A>
constexpr auto min(A a, B b) {
  return b < a ? b : a;
}

template <class A, class B>
  requires stone_game_alike<A, B> || stone_game_alike<B, A>
constexpr auto max(A a, B b) {
  return a < b ? b : a;
}
} // namespace std
#endif
