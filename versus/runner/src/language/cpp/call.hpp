// Calls a solution that is a function; function/mod.rs has the protocol.
//
// This comes before the member's code, so it includes little: a header such as
// <ctime> would take a name that they may use. The rest is in harness.cpp.

#include <limits>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace versus_ {

void run();

[[noreturn]] void misfit();
// The next character that means something, or 0 at the end.
char peek();
void expect(char mark);
long long integer();
double decimal();
bool truth();
char letter();

void begin_call();
void end_call();
void put(const char* text);
void put_text(const char* text, std::size_t length);
void put_number(long long number);
void put_number(unsigned long long number);
void put_number(double number);
[[noreturn]] void finish();

template <class T>
using IfNumber = std::enable_if_t<std::is_arithmetic<T>::value, int>;

// Overloads of static members may call one another, in any order.
struct Json {
    template <class T, std::enable_if_t<!std::is_arithmetic<T>::value, int> = 0>
    static void read(T&) { misfit(); }

    template <class T, IfNumber<T> = 0>
    static void read(T& value) {
        if (std::is_floating_point<T>::value) {
            value = static_cast<T>(decimal());
            return;
        }
        long long number = integer();
        value = static_cast<T>(number);
        if (static_cast<long long>(value) != number) misfit();
    }

    static void read(bool& value) { value = truth(); }

    static void read(char& value) {
        std::string text;
        if (peek() != '"') misfit();
        read(text);
        if (text.size() != 1) misfit();
        value = text[0];
    }

    static void read(std::string& text) {
        if (peek() == '[') return items(text);
        expect('"');
        for (char mark; (mark = letter()) != 0;) text += mark;
    }

    static void read(std::vector<char>& marks) {
        std::string text;
        read(text);
        marks.assign(text.begin(), text.end());
    }

    template <class T>
    static void read(std::vector<T>& values) { items(values); }

    template <class A, class B>
    static void read(std::pair<A, B>& pair) {
        expect('[');
        read(pair.first);
        read(pair.second);
        expect(']');
    }

    template <class Container>
    static void items(Container& values) {
        for (expect('['); peek() != ']';) {
            typename Container::value_type value{};
            read(value);
            values.push_back(std::move(value));
        }
        expect(']');
    }

    template <class T, IfNumber<T> = 0>
    static void write(T value) {
        using Whole = std::conditional_t<std::is_signed<T>::value, long long, unsigned long long>;
        put_number(static_cast<std::conditional_t<std::is_integral<T>::value, Whole, double>>(value));
    }

    static void write(std::nullptr_t) { put("null"); }
    static void write(bool value) { put(value ? "true" : "false"); }
    static void write(char mark) { put_text(&mark, 1); }
    static void write(const std::string& text) { put_text(text.data(), text.size()); }
    static void write(const char* text) { write(std::string(text)); }

    template <class A, class B>
    static void write(const std::pair<A, B>& pair) {
        put("[");
        write(pair.first);
        put(", ");
        write(pair.second);
        put("]");
    }

    template <class Container, class Item = typename Container::value_type>
    static void write(const Container& values) {
        const char* between = "";
        put("[");
        for (const Item& value : values) {
            put(std::exchange(between, ", "));
            write(value);
        }
        put("]");
    }
};

// It does not return, so the arguments' destructors are never timed.
template <class Result>
[[noreturn]] void report(const Result& result) {
    end_call();
    Json::write(result);
    finish();
}

// `f(), Null{}` is what f returns, or a Null if that is void.
struct Null {};

template <class Result>
Result&& operator,(Result&& result, Null) { return std::forward<Result>(result); }

[[noreturn]] inline void report(Null) { report(nullptr); }

template <class... Parameter, class Function, std::size_t... At>
void apply(Function function, std::index_sequence<At...>) {
    std::tuple<std::decay_t<Parameter>...> arguments;
    (void)std::initializer_list<int>{(Json::read(std::get<At>(arguments)), 0)...};
    begin_call();
    versus_::report((function(std::forward<Parameter>(std::get<At>(arguments))...), Null{}));
}

template <class Result, class... Parameter>
void call(Result (*function)(Parameter...)) {
    versus_::apply<Parameter...>(function, std::index_sequence_for<Parameter...>{});
}

template <class Owner, class... Parameter, class Method>
void call_method(Method method) {
    // On the heap and zeroed, since its arrays may be large.
    Owner* self = new Owner();
    auto bound = [=](Parameter&&... arguments) { return (self->*method)(std::forward<Parameter>(arguments)...); };
    versus_::apply<Parameter...>(bound, std::index_sequence_for<Parameter...>{});
}

template <class Result, class Owner, class... Parameter>
void call(Result (Owner::*method)(Parameter...)) { call_method<Owner, Parameter...>(method); }

template <class Result, class Owner, class... Parameter>
void call(Result (Owner::*method)(Parameter...) const) { call_method<Owner, Parameter...>(method); }

}  // namespace versus_
