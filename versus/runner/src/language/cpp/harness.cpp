// The input, the output and the clock behind call.hpp.

#include <chrono>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>

extern "C" void __gcov_reset();
extern "C" void __gcov_dump();

// Only a traced build has this.
#ifdef __linux__
extern "C" __attribute__((weak)) void versus_observe(int is_beginning);
#else
static void (*versus_observe)(int);
#endif

namespace versus_ {

void run();

static const char MARK = 0x1e;
static char* at;
static std::chrono::steady_clock::time_point began;

// Once a write has failed, the stream does no more work.
struct Sink : std::streambuf {
    int overflow(int) override {
        std::fputc('.', stdout);
        std::fflush(stdout);
        return EOF;
    }
};

void put(const char* text) { std::fputs(text, stdout); }

[[noreturn]] void finish() {
    put("\n");
    std::fflush(stdout);
    std::_Exit(0);
}

[[noreturn]] void misfit() {
    std::fprintf(stdout, "%cmisfit", MARK);
    finish();
}

char peek() {
    at += std::strspn(at, ", \r\n");
    return *at;
}

void expect(char mark) {
    if (peek() != mark) misfit();
    at++;
}

static void end_word(char* end) {
    if (end == at || errno != 0 || !std::strchr(",]\r\n", *end)) misfit();
    at = end;
}

long long integer() {
    peek();
    char* end;
    errno = 0;
    long long number = std::strtoll(at, &end, 10);
    end_word(end);
    return number;
}

double decimal() {
    peek();
    char* end;
    errno = 0;
    double number = std::strtod(at, &end);
    end_word(end);
    return number;
}

bool truth() {
    char first = peek();
    if (first != 't' && first != 'f') misfit();
    at += first == 't' ? 4 : 5;
    return first == 't';
}

bool null() {
    bool is_null = peek() == 'n';
    at += is_null ? 4 : 0;
    return is_null;
}

// The next byte of a string, or 0 at its end. Only control characters come
// as \u escapes.
char letter() {
    char mark = *at++;
    if (mark != '\\') return mark == '"' ? 0 : mark;
    mark = *at++;
    if (mark == 'u') {
        char digits[] = {at[2], at[3], 0};
        at += 4;
        return static_cast<char>(std::strtol(digits, nullptr, 16));
    }
    const char* names = "bfnrt";
    const char* name = std::strchr(names, mark);
    return name ? "\b\f\n\r\t"[name - names] : mark;
}

void begin_call() {
    if (std::getenv("VERSUS_DRY_RUN")) peek() == 0 ? finish() : misfit();
#ifdef VERSUS_COUNT
    __gcov_reset();
#endif
    if (versus_observe) versus_observe(1);
    began = std::chrono::steady_clock::now();
}

void end_call() {
    std::chrono::nanoseconds took = std::chrono::steady_clock::now() - began;
    if (versus_observe) versus_observe(0);
#ifdef VERSUS_COUNT
    __gcov_dump();
#endif
    std::fprintf(stdout, "%c%lld ", MARK, static_cast<long long>(took.count()));
}

void end_line() {
    if (peek() == 0) finish();
    put("\n");
    std::fflush(stdout);
}

void put_text(const char* text, std::size_t length) {
    put("\"");
    for (std::size_t index = 0; index < length; index++) {
        unsigned char mark = text[index];
        if (mark == '"' || mark == '\\') put("\\");
        if (mark < ' ') {
            std::fprintf(stdout, "\\u%04x", mark);
        } else {
            std::fputc(mark, stdout);
        }
    }
    put("\"");
}

void put_number(long long number) { std::fprintf(stdout, "%lld", number); }
void put_number(unsigned long long number) { std::fprintf(stdout, "%llu", number); }
void put_number(double number) { std::fprintf(stdout, "%.17g", number); }

}  // namespace versus_

int main() {
    using namespace versus_;
    // Standard input is a file.
    std::fseek(stdin, 0, SEEK_END);
    std::size_t size = std::ftell(stdin);
    std::rewind(stdin);
    at = new char[size + 1];
    at[std::fread(at, 1, size, stdin)] = 0;

    static Sink sink;
    std::cout.rdbuf(&sink);
    for (;;) run();
}
