// What solutions take from GCC's library, for a compiler that has another.

#if !__has_include(<bits/c++config.h>)
// Some releases have a `__gcd` of their own, for unsigned numbers only.
#include <algorithm>
#include <numeric>

namespace std {

template <class T>
constexpr T versus_gcd_(T a, T b) {
    return b == 0 ? a : versus_gcd_<T>(b, a % b);
}

template <class T>
constexpr T versus_lg_(T n) {
    return static_cast<T>(63 - __builtin_clzll(static_cast<unsigned long long>(n)));
}

}  // namespace std

#define __gcd versus_gcd_
#define __lg versus_lg_
#endif
