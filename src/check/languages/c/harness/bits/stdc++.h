// Stands in for libstdc++'s header where the library is libc++, as on macOS and in the page. The
// prelude has already included the commonest headers.
#include <any>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <complex>
#include <cstdarg>
#include <ctime>
#include <forward_list>
#include <fstream>
#include <numbers>
#include <random>
#include <regex>
#include <valarray>
#include <variant>
