// Calls a solution that is a function or a class; function/mod.rs has the protocol.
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
bool null();
char letter();

void begin_call();
void end_call();
void put(const char* text);
void put_text(const char* text, std::size_t length);
void put_number(long long number);
void put_number(unsigned long long number);
void put_number(double number);
// After the last call it does not return, so no destructor is timed or counted.
void end_line();

// A result with more nodes than this is taken to have a cycle.
constexpr std::size_t MOST_NODES = 1 << 20;

// Where a list's node or a tree's node points to others.
template <class Node, class = decltype(Node::next)>
std::vector<Node**> links(Node* node, int) { return {&node->next}; }

template <class Node, class = decltype(Node::left)>
std::vector<Node**> links(Node* node, long) { return {&node->left, &node->right}; }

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

    template <class Node, class = decltype(Node::val)>
    static void read(Node*& first) {
        std::vector<Node*> nodes;
        for (expect('['); peek() != ']';) {
            nodes.push_back(null() ? nullptr : new Node{static_cast<decltype(Node::val)>(integer())});
        }
        expect(']');
        std::size_t later = 1;
        for (Node* node : nodes) {
            if (!node) continue;
            for (Node** link : versus_::links(node, 0)) *link = later < nodes.size() ? nodes[later++] : nullptr;
        }
        first = nodes.empty() ? nullptr : nodes[0];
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

    template <class Node, class = decltype(Node::val)>
    static void write(Node* first) {
        std::vector<Node*> nodes{first};
        for (std::size_t at = 0; at < nodes.size(); at++) {
            if (at > 2 * MOST_NODES) return write("a cycle of nodes");
            if (!nodes[at]) continue;
            for (Node** link : versus_::links(nodes[at], 0)) nodes.push_back(*link);
        }
        while (!nodes.empty() && !nodes.back()) nodes.pop_back();
        const char* between = "";
        put("[");
        for (Node* node : nodes) {
            put(std::exchange(between, ", "));
            node ? write(node->val) : write(nullptr);
        }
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

// `f(), Null{}` is what f returns, or a Null if that is void.
struct Null {};

template <class Result>
Result&& operator,(Result&& result, Null) { return std::forward<Result>(result); }

template <class Value>
void write(const Value& value) { Json::write(value); }

inline void write(Null) { put("null"); }

// The three kinds of answer. The argument at CHANGED is never moved from.
struct Returned {
    static constexpr std::size_t CHANGED = -1;

    template <class Result, class Arguments>
    static void write(const Result& result, Arguments&) { versus_::write(result); }
};

template <std::size_t At>
struct Changed {
    static constexpr std::size_t CHANGED = At;

    template <class Result, class Arguments>
    static void write(const Result&, Arguments& arguments) { versus_::write(std::get<At>(arguments)); }
};

template <std::size_t At>
struct Prefix {
    static constexpr std::size_t CHANGED = At;

    template <class Arguments>
    static void write(long long length, Arguments& arguments) {
        auto& values = std::get<At>(arguments);
        if (length < 0 || length > static_cast<long long>(values.size())) return versus_::write(length);
        values.resize(length);
        versus_::write(values);
    }
};

template <class... Parameter>
struct Arguments {
    std::tuple<std::decay_t<Parameter>...> values;

    Arguments() { read(std::index_sequence_for<Parameter...>{}); }

    template <std::size_t... At>
    void read(std::index_sequence<At...>) {
        (void)std::initializer_list<int>{(Json::read(std::get<At>(values)), 0)...};
    }

    template <std::size_t Kept = Returned::CHANGED, class Function>
    auto give(Function function) { return give<Kept>(function, std::index_sequence_for<Parameter...>{}); }

    template <std::size_t Kept, class Function, std::size_t... At>
    auto give(Function function, std::index_sequence<At...>) {
        return (function(static_cast<std::conditional_t<At == Kept, Parameter&, Parameter&&>>(std::get<At>(values))...), Null{});
    }
};

template <class Answer, class... Parameter, class Function>
void apply(Function function) {
    Arguments<Parameter...> arguments;
    begin_call();
    auto result = arguments.template give<Answer::CHANGED>(function);
    end_call();
    Answer::write(result, arguments.values);
    end_line();
}

template <class Owner, class Method>
auto bound(Owner* self, Method method) {
    return [=](auto&&... arguments) { return (self->*method)(std::forward<decltype(arguments)>(arguments)...); };
}

template <class Answer, class Result, class... Parameter>
void call(Result (*function)(Parameter...)) { versus_::apply<Answer, Parameter...>(function); }

// The object is on the heap and zeroed, since its arrays may be large.
template <class Answer, class Result, class Owner, class... Parameter>
void call(Result (Owner::*method)(Parameter...)) { versus_::apply<Answer, Parameter...>(versus_::bound(new Owner(), method)); }

template <class Answer, class Result, class Owner, class... Parameter>
void call(Result (Owner::*method)(Parameter...) const) { versus_::apply<Answer, Parameter...>(versus_::bound(new Owner(), method)); }

// One call of a class's method, which is read, then made, and then written.
template <class Owner>
struct Operation {
    virtual void perform(Owner* self) = 0;
    virtual void print() = 0;
};

template <class Owner, class Method, class Result, class... Parameter>
struct OperationOf : Operation<Owner> {
    Method method;
    Arguments<Parameter...> arguments;
    std::conditional_t<std::is_void<Result>::value, Null, std::decay_t<Result>> result{};

    explicit OperationOf(Method method) : method(method) {}
    void perform(Owner* self) override { result = arguments.give(versus_::bound(self, method)); }
    void print() override { versus_::write(result); }
};

template <class Result, class Owner, class... Parameter>
Operation<Owner>* operation(Result (Owner::*method)(Parameter...)) {
    return new OperationOf<Owner, decltype(method), Result, Parameter...>(method);
}

template <class Result, class Owner, class... Parameter>
Operation<Owner>* operation(Result (Owner::*method)(Parameter...) const) {
    return new OperationOf<Owner, decltype(method), Result, Parameter...>(method);
}

// The first argument has the constructor's parameters; `named` reads an operation.
template <class Owner, class... Parameter, class Named>
void operate(void (*)(Parameter...), Named named) {
    std::vector<std::string> names;
    Json::read(names);
    expect('[');
    expect('[');
    Arguments<Parameter...> first;
    expect(']');
    std::vector<Operation<Owner>*> operations;
    for (std::size_t at = 1; at < names.size(); at++) {
        expect('[');
        operations.push_back(named(names[at]));
        expect(']');
    }
    expect(']');
    begin_call();
    Owner* self = first.give([](auto&&... arguments) { return new Owner(std::forward<decltype(arguments)>(arguments)...); });
    for (Operation<Owner>* each : operations) each->perform(self);
    end_call();
    put("[null");
    for (Operation<Owner>* each : operations) {
        put(", ");
        each->print();
    }
    put("]");
    end_line();
}

}  // namespace versus_
