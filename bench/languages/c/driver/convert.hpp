// The part of driver.hpp that runs outside the clock: arguments into the types that the function
// declares, and what it returned into an answer. Containers are known by their members alone.
#pragma once

#include "node_walk.h"

namespace ordo_driver {

template <class T> struct Bare { using Type = T; };
template <class T> struct Bare<const T> : Bare<T> {};
template <class T> struct Bare<T &> : Bare<T> {};
template <class T> struct Bare<T &&> : Bare<T> {};

template <class A, class B> constexpr bool is_same = false;
template <class A> constexpr bool is_same<A, A> = true;

template <class T, class = void> constexpr bool is_string = false;
template <class T>
constexpr bool is_string<T, decltype(void(sizeof(typename T::traits_type)))> = true;

template <class T, class = void> constexpr bool is_pair = false;
template <class T> constexpr bool is_pair<T, decltype(void(sizeof(typename T::first_type)))> = true;

template <class T> constexpr bool is_text = is_same<T, char *> || is_same<T, const char *>;

template <class T, class = void> constexpr bool is_node = false;
template <class T> constexpr bool is_node<T *, decltype(void(sizeof(T::val)))> = true;

template <class T> constexpr int rank_of() {
    if constexpr (is_pair<T>)
        return 1;
    else if constexpr (__is_class(T) && !is_string<T>)
        return 1 + rank_of<typename T::value_type>();
    else
        return 0;
}

constexpr int NODE_BASE = -1;

template <class T> constexpr int base_of() {
    if constexpr (is_node<T>)
        return NODE_BASE;
    else if constexpr (is_string<T> || is_text<T> || is_same<T, char>)
        return ORDO_STRING;
    else if constexpr (is_pair<T>)
        return base_of<typename Bare<decltype(T{}.first + T{}.second)>::Type>();
    else if constexpr (__is_class(T))
        return base_of<typename T::value_type>();
    else if constexpr (is_same<T, bool>)
        return ORDO_BOOL;
    else if constexpr (static_cast<T>(0.5) == 0.5)
        return ORDO_DOUBLE;
    else
        return is_same<T, int> ? ORDO_INT : ORDO_LONG;
}

template <class T> T item_at(int base, const void *items, size_t index) {
    if constexpr (is_node<T>)
        return static_cast<const T *>(items)[index];
    else if constexpr (is_same<T, char>)
        return *ordo_string_at(items, index);
    else if constexpr (base_of<T>() == ORDO_STRING)
        return T(ordo_string_at(items, index));
    else if constexpr (base_of<T>() == ORDO_DOUBLE)
        return static_cast<T>(ordo_real_at(base, items, index));
    else
        return static_cast<T>(ordo_integer_at(base, items, index));
}

template <class T> void fill_row(T &row, int base, const void *items, size_t length) {
    if constexpr (is_same<typename T::value_type, int>) {
        if (base == ORDO_INT)
            return row.assign(static_cast<const int *>(items),
                              static_cast<const int *>(items) + length);
    }
    row.resize(length);
    size_t index = 0;
    for (auto &&item : row)
        item = item_at<typename T::value_type>(base, items, index++);
}

template <int rank, class T> void fill(T &target, const OrdoArg &arg) {
    static_assert(rank_of<T>() == rank, "the judge passes another type for a parameter");
    if constexpr (rank == 0) {
        target = item_at<T>(arg.base, arg.items, 0);
    } else if constexpr (rank == 1) {
        fill_row(target, arg.base, arg.items, arg.length);
    } else {
        target.resize(arg.rows);
        size_t index = 0;
        for (auto &row : target) {
            fill_row(row, arg.base, arg.row[index], static_cast<size_t>(arg.row_lengths[index]));
            index++;
        }
    }
}

template <int base, class T> void put_items(const T &value, const OrdoSink &sink) {
    if constexpr (is_pair<T>) {
        put_items<base>(value.first, sink);
        put_items<base>(value.second, sink);
    } else if constexpr (rank_of<T>() > 0) {
        for (const typename T::value_type &item : value) {
            put_items<base>(item, sink);
            if (rank_of<T>() == 2)
                sink.end_row();
        }
    } else if constexpr (is_same<T, char>) {
        sink.string(&value, 1);
    } else if constexpr (is_text<T>) {
        sink.string(value, __builtin_strlen(value));
    } else if constexpr (is_string<T>) {
        sink.string(value.data(), value.size());
    } else if constexpr (base == ORDO_DOUBLE) {
        sink.real(static_cast<double>(value));
    } else {
        sink.integer(static_cast<int64_t>(value));
    }
}

template <class T> void write_json(const T &value) {
    if constexpr (is_node<T>) {
        ordo_json_node((void *)value);
    } else if constexpr (rank_of<T>() > 0 && !is_pair<T>) {
        ordo_json_word("[");
        for (const typename T::value_type &item : value)
            write_json(item);
        ordo_json_close();
    } else {
        ordo_json_begin(base_of<T>(), rank_of<T>());
        put_items<base_of<T>()>(value, ordo_json_sink);
        ordo_json_end();
    }
}

template <class T> void put(const T &value, const OrdoSink &sink) {
    static_assert(rank_of<T>() <= 2, "an answer has at most two dimensions");
    if constexpr (base_of<T>() == NODE_BASE) {
        write_json(value);
        ordo_send_answer(&sink);
    } else {
        sink.begin(base_of<T>(), rank_of<T>());
        put_items<base_of<T>()>(value, sink);
    }
}

} // namespace ordo_driver
