// Goes before a user's C++ design class; ORDO_EXPORT_CLASS goes after it.
#pragma once

#include "calls.h"
#include "driver.hpp"

namespace ordo_driver {

// One call of a method, with its arguments made and room for its result.
template <class Class> struct Step {
    virtual ~Step() = default;
    virtual void run(Class &instance) = 0;
    virtual void write() const = 0;
};

template <class Class, auto method, class Result, class... Parameters>
struct MethodStep : Step<Class> {
    Arguments<Parameters...> arguments;
    Kept<typename Bare<Result>::Type> kept;
    int64_t integer = 0;

    explicit MethodStep(const OrdoArg *args) : arguments(args) {
    }
    void run(Class &instance) override {
        using ByReference = Result (Class::*)(typename Passed<Parameters>::Type...);
        ByReference hidden = opaque(reinterpret_cast<ByReference>(method));
        auto call = [&](auto &...all) { return (instance.*hidden)(all...); };
        integer = kept.keep([&] { return arguments.apply(call); });
    }
    void write() const override {
        if constexpr (is_same<Result, void>)
            ordo_json_word("null");
        else if constexpr (decltype(kept)::IS_INTEGER)
            ordo_json_number(integer);
        else
            write_json(kept.value);
    }
};

template <class Class, auto method, class R, class C, class... P>
MethodStep<Class, method, R, P...> step_of(R (C::*)(P...));
template <class Class, auto method, class R, class C, class... P>
MethodStep<Class, method, R, P...> step_of(R (C::*)(P...) const);

template <class Class, auto method> Step<Class> *new_step(const OrdoArg *args) {
    return new decltype(step_of<Class, method>(method))(args);
}

template <class Class, class Fixed, auto... methods> struct ClassCall {
    Fixed fixed;
    size_t count;
    Step<Class> **steps;
    Class *instance = nullptr;

    explicit ClassCall(const OrdoArg *args)
        : fixed(args), count(args[ORDO_ORDER].length), steps(new Step<Class> *[count]) {
        static constexpr Step<Class> *(*MAKERS[])(const OrdoArg *) = {new_step<Class, methods>...};
        OrdoScript script = {args, {}};
        for (size_t i = 0; i < count; i++) {
            OrdoArg passed[ORDO_MAX_ARITY];
            __builtin_memset(passed, 0, ordo_arities[ordo_method_at(args, i)] * sizeof *passed);
            ordo_take_call(&script, ordo_method_at(args, i), passed);
            steps[i] = MAKERS[ordo_method_at(args, i)](passed);
        }
    }
    ~ClassCall() {
        delete instance;
        for (size_t i = 0; i < count; i++)
            delete steps[i];
        delete[] steps;
    }
    int64_t run() {
        instance = fixed.apply([](auto &...all) { return new Class(all...); });
        for (size_t i = 0; i < count; i++)
            steps[i]->run(*instance);
        return 0;
    }
    void answer(const OrdoSink *sink) const {
        ordo_json_word("[null");
        for (size_t i = 0; i < count; i++)
            steps[i]->write();
        ordo_json_close();
        ordo_send_answer(sink);
    }
};

template <class Call> constexpr OrdoLibrary class_library() {
    return {[](OrdoArg *args) -> void * { return new Call(ordo_link(args)); },
            [](void *call) { return static_cast<Call *>(call)->run(); },
            [](void *call, int64_t, const OrdoSink *to) { static_cast<Call *>(call)->answer(to); },
            [](void *call) { delete static_cast<Call *>(call); }};
}

} // namespace ordo_driver

// The class, the Arguments of its constructor, and the addresses of its methods.
#define ORDO_EXPORT_CLASS(...)                                                                     \
    const OrdoLibrary ordo_library =                                                               \
        ordo_driver::class_library<ordo_driver::ClassCall<__VA_ARGS__>>();
