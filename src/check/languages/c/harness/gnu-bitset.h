// GNU's bitset can find its next set bit. Here the same members join the page's libc++, by way of
// the one line of its class that declares `none`.
#define none()                                                                                     \
  none() const { return !any(); }                                                                  \
  size_t _Find_first() const { return _Find_next(-1); }                                            \
  size_t _Find_next(size_t at) const {                                                             \
    while (++at < size() && !test(at)) {}                                                          \
    return at < size() ? at : size();                                                              \
  }                                                                                                \
  bool stone_game_unused()
#include <bitset>
#undef none
