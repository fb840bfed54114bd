// What the library lacks for a source whose integers all have 128 bits.

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <iosfwd>
#include <type_traits>

namespace versus_ {

struct Digits {
    char all[48] = {};
    char* first = all + sizeof all - 1;

    explicit Digits(__int128_t value) {
        for (__int128_t rest = value; rest != 0 || *first == 0; rest /= 10) {
            *--first = static_cast<char>('0' + (value < 0 ? -(rest % 10) : rest % 10));
        }
        if (value < 0) *--first = '-';
    }
};

// A format as far as the end of its next conversion, which it moves past.
struct Piece {
    char text[256] = {};
    char* conversion = nullptr;

    explicit Piece(const char*& format) {
        for (char* end = text; *format && end < text + sizeof text - 8;) {
            char mark = *end++ = *format++;
            if (mark == '%') {
                conversion = conversion ? nullptr : end - 1;
            } else if (conversion && std::strchr("diuxcsfeg]", mark)) {
                break;
            }
        }
    }

    // A copy would point into the original.
    Piece(const Piece&) = delete;

    bool is_integer() const { return conversion && std::strchr("di", text[std::strlen(text) - 1]); }

    // Keeps the flags and the width.
    const char* as(const char* letters) {
        std::strcpy(conversion + 1 + std::strspn(conversion + 1, "-0123456789"), letters);
        return text;
    }
};

template <class T>
int scan_one(Piece&& piece, T* place) { return std::scanf(piece.text, place); }

inline int scan_one(Piece&& piece, __int128_t* place) {
    long long number = 0;
    int count = std::scanf(piece.as("lld"), &number);
    *place = number;
    return count;
}

template <class... T>
int scan(const char* format, T*... places) {
    int count = 0, last = 0;
    ((count += (last = scan_one(Piece(format), places)) == 1), ...);
    if (*format) std::scanf(format, nullptr);
    return count == 0 ? last : count;
}

template <class T>
void print_one(Piece&& piece, T value) {
    if constexpr (std::is_integral_v<T>) {
        if (!piece.is_integer()) {
            std::printf(piece.text, static_cast<long long>(value));
        } else if (value == static_cast<T>(static_cast<long long>(value))) {
            std::printf(piece.as("lld"), static_cast<long long>(value));
        } else {
            std::printf(piece.as("s"), Digits(value).first);
        }
    } else {
        std::printf(piece.text, value);
    }
}

template <class... T>
int print(const char* format, T... values) {
    (print_one(Piece(format), values), ...);
    return std::printf(format, nullptr);
}

// Wraps round as the source's own type did. After `+=`, so does the variable.
template <unsigned Bits, class T>
T narrow(T&& value) {
    if constexpr (std::is_same_v<std::remove_reference_t<T>, __int128_t>) {
        value = static_cast<std::conditional_t<Bits == 32, int, long long>>(value);
    }
    return static_cast<T&&>(value);
}

template <class A, class B>
using Mixed = std::enable_if_t<std::is_integral_v<A> && std::is_integral_v<B> && !std::is_same_v<A, B>, __int128_t>;

}  // namespace versus_

namespace std {

template <class A, class B>
constexpr versus_::Mixed<A, B> min(A a, B b) { return min<__int128_t>(a, b); }

template <class A, class B>
constexpr versus_::Mixed<A, B> max(A a, B b) { return max<__int128_t>(a, b); }

template <class Traits>
basic_istream<char, Traits>& operator>>(basic_istream<char, Traits>& in, __int128_t& place) {
    long long number = 0;
    if (in >> number) place = number;
    return in;
}

template <class Traits, class T, enable_if_t<is_same_v<T, __int128_t>, int> = 0>
basic_ostream<char, Traits>& operator<<(basic_ostream<char, Traits>& out, T value) {
    return out << static_cast<const char*>(versus_::Digits(value).first);
}

}  // namespace std

#define scanf(...) versus_::scan(__VA_ARGS__)
#define printf(...) versus_::print(__VA_ARGS__)
