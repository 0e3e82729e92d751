// In a build with counters, the file's sorts go through these, which count their items. A function
// of its own with such a name is merely renamed.
#pragma once

#include <algorithm>

extern "C" void ordo_add_sort_runs(unsigned runs);

namespace std {

inline void ordo_count_sort(long items) {
    if (items > 1)
        ordo_add_sort_runs((unsigned)((double)items * __builtin_log2((double)items)));
}

template <class Iterator, class... Order>
void ordo_sort(Iterator first, Iterator last, Order... order) {
    ordo_count_sort(last - first);
    std::sort(first, last, order...);
}

template <class Iterator, class... Order>
void ordo_stable_sort(Iterator first, Iterator last, Order... order) {
    ordo_count_sort(last - first);
    std::stable_sort(first, last, order...);
}

#ifdef __cpp_lib_ranges
namespace ranges {
template <const auto &Plain> struct ordo_counted {
    template <random_access_range Range, class Order = ranges::less, class Key = identity>
    auto operator()(Range &&items, Order order = {}, Key key = {}) const {
        return (*this)(ranges::begin(items), ranges::end(items), order, key);
    }
    template <random_access_iterator Iterator, class Order = ranges::less, class Key = identity>
    auto operator()(Iterator first, Iterator last, Order order = {}, Key key = {}) const {
        ordo_count_sort(last - first);
        return Plain(first, last, order, key);
    }
};
inline constexpr ordo_counted<ranges::sort> ordo_sort;
inline constexpr ordo_counted<ranges::stable_sort> ordo_stable_sort;
} // namespace ranges
#endif
} // namespace std

#define sort ordo_sort
#define stable_sort ordo_stable_sort
