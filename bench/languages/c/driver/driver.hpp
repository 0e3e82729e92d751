// Goes before a user's C++ file; ORDO_EXPORT(address of solution) goes after it. It includes no
// C++ header, so that the user's pragmas, macros and global names meet only what the user includes.
// The entry defines ORDO_RANKS, those of the arguments.
#pragma once

#include "convert.hpp"

namespace ordo_driver {

constexpr int RANKS[] = {ORDO_RANKS 0};
constexpr int COUNT = sizeof RANKS / sizeof *RANKS - 1;

// Of the argument that has so many after it. Ordo has matched those of a design class already.
template <class T> constexpr int wanted_rank(int after) {
    return COUNT > 0 ? RANKS[COUNT - 1 - after] : rank_of<T>();
}

// The C++ ABI passes a container by value as a pointer to one that the caller makes and destroys.
// Calling through a reference instead keeps both, a copy and its frees, out of the timer.
template <class T, bool = __is_class(T)> struct Passed { using Type = T; };
template <class T> struct Passed<T, true> { using Type = T &; };
template <class T> struct Passed<T &&, false> { using Type = T &; };

// One call's arguments, in the types that the solution declares.
template <class... Parameters> struct Arguments {
    explicit Arguments(const OrdoArg *) {
    }
    template <class Call, class... Earlier> auto apply(Call call, Earlier &...earlier) {
        return call(earlier...);
    }
};

template <class First, class... Rest> struct Arguments<First, Rest...> {
    typename Bare<First>::Type first{};
    Arguments<Rest...> rest;
    void *nodes;

    explicit Arguments(const OrdoArg *args) : rest(args + 1), nodes(args->owned) {
        ordo_driver::fill<wanted_rank<decltype(first)>(sizeof...(Rest))>(first, *args);
    }
    ~Arguments() {
        ordo_free_blocks(nodes);
    }
    template <class Call, class... Earlier> auto apply(Call call, Earlier &...earlier) {
        return rest.apply(call, earlier..., first);
    }
};

template <class T> constexpr bool is_integer() {
    if constexpr (is_same<T, void> || __is_class(T))
        return false;
    else
        return base_of<T>() == ORDO_INT || base_of<T>() == ORDO_LONG;
}

// Holds what a call returned. It is made in place, and destroyed outside the clock.
template <class T> struct Kept {
    static constexpr bool IS_INTEGER = is_integer<T>();
    union {
        T value;
    };
    bool is_made = false;

    Kept() {
    }
    ~Kept() {
        if (is_made)
            value.~T();
    }
    template <class Call> int64_t keep(Call call) {
        if constexpr (IS_INTEGER) {
            return static_cast<int64_t>(call());
        } else {
            new (Place{&value}) T(call());
            is_made = true;
            return 0;
        }
    }
    template <class First> void answer(const First &, const OrdoSink &sink) const {
        ordo_driver::put(value, sink);
    }
};

template <> struct Kept<void> {
    static constexpr bool IS_INTEGER = false;

    template <class Call> int64_t keep(Call call) {
        call();
        return 0;
    }
    template <class First> void answer(const First &first, const OrdoSink &sink) const {
        ordo_driver::put(first, sink);
    }
};

// Hides which function is called, so that it is compiled on its own, as a built-in variant is.
template <class Pointer> Pointer opaque(Pointer pointer) {
    volatile Pointer hidden = pointer;
    return hidden;
}

template <class Result, class... Parameters> struct FunctionCall {
    Arguments<Parameters...> arguments;
    Kept<typename Bare<Result>::Type> kept;

    explicit FunctionCall(const OrdoArg *args) : arguments(args) {
    }
    template <class Function> int64_t run(Function function) {
        using ByReference = Result (*)(typename Passed<Parameters>::Type...);
        ByReference hidden = opaque(reinterpret_cast<ByReference>(function));
        return kept.keep([&] { return arguments.apply(hidden); });
    }
};

template <class Result, class Class, class... Parameters> struct MethodCall {
    Arguments<Parameters...> arguments;
    Kept<typename Bare<Result>::Type> kept;
    Class instance{};

    explicit MethodCall(const OrdoArg *args) : arguments(args) {
    }
    template <class Method> int64_t run(Method method) {
        using ByReference = Result (Class::*)(typename Passed<Parameters>::Type...);
        ByReference hidden = opaque(reinterpret_cast<ByReference>(method));
        auto call = [&](auto &...all) { return (instance.*hidden)(all...); };
        return kept.keep([&] { return arguments.apply(call); });
    }
};

template <class R, class... P> FunctionCall<R, P...> call_of(R (*)(P...));
template <class R, class C, class... P> MethodCall<R, C, P...> call_of(R (C::*)(P...));
template <class R, class C, class... P> MethodCall<R, C, P...> call_of(R (C::*)(P...) const);

// Picks one of several overloads by its parameters.
template <class... P> struct Taking {
    template <class R> static constexpr auto pick(R (*function)(P...)) {
        return function;
    }
    template <class R, class C> static constexpr auto pick(R (C::*method)(P...)) {
        return method;
    }
    template <class R, class C> static constexpr auto pick(R (C::*method)(P...) const) {
        return method;
    }
};

template <unsigned index, class First, class... Rest> struct Nth : Nth<index - 1, Rest...> {};
template <class First, class... Rest> struct Nth<0, First, Rest...> { using Type = First; };

template <unsigned index, class R, class... P> Nth<index, P...> nth_of(FunctionCall<R, P...>);
template <unsigned index, class R, class C, class... P>
Nth<index, P...> nth_of(MethodCall<R, C, P...>);

template <class Address, unsigned index>
using Parameter = typename decltype(nth_of<index>(call_of(Address{})))::Type;

template <class Call> struct Prepared : Call {
    void **given;

    explicit Prepared(const OrdoArg *args) : Call(args), given(ordo_given(args)) {
    }
};

template <auto solution> constexpr OrdoLibrary ordo_library_of() {
    using Call = Prepared<decltype(call_of(solution))>;
    void (*answer)(void *, int64_t, const OrdoSink *) = nullptr;
    if constexpr (!decltype(Call::kept)::IS_INTEGER) {
        answer = [](void *call, int64_t, const OrdoSink *sink) {
            ordo_walk.given = static_cast<Call *>(call)->given;
            static_cast<Call *>(call)->kept.answer(static_cast<Call *>(call)->arguments.first,
                                                   *sink);
        };
    }
    return {[](OrdoArg *args) -> void * { return new Call(ordo_link(args)); },
            [](void *call) { return static_cast<Call *>(call)->run(solution); }, answer,
            [](void *call) { delete static_cast<Call *>(call); }};
}

} // namespace ordo_driver

extern "C" __attribute__((visibility("default"))) const OrdoLibrary ordo_library;

// For a function that passes its parameters on to the solution whose address is an ordo_address.
#define ORDO_PARAMETER(index) ordo_driver::Parameter<ordo_address, index> &&ordo_argument_##index
#define ORDO_FORWARD(index) static_cast<decltype(ordo_argument_##index)>(ordo_argument_##index)

#define ORDO_EXPORT(...)                                                                           \
    const OrdoLibrary ordo_library = ordo_driver::ordo_library_of<__VA_ARGS__>();
