// What we use of C++20 that the libc++ 13 in Debian's Emscripten lacks. Every source in the web
// build begins with this, so that none of them needs to know.
#pragma once
#pragma clang system_header

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <compare>
#include <range/v3/algorithm/adjacent_find.hpp>
#include <range/v3/algorithm/all_of.hpp>
#include <range/v3/algorithm/any_of.hpp>
#include <range/v3/algorithm/copy.hpp>
#include <range/v3/algorithm/count.hpp>
#include <range/v3/algorithm/count_if.hpp>
#include <range/v3/algorithm/equal.hpp>
#include <range/v3/algorithm/fill.hpp>
#include <range/v3/algorithm/find.hpp>
#include <range/v3/algorithm/find_if.hpp>
#include <range/v3/algorithm/for_each.hpp>
#include <range/v3/algorithm/generate.hpp>
#include <range/v3/algorithm/lower_bound.hpp>
#include <range/v3/algorithm/max.hpp>
#include <range/v3/algorithm/max_element.hpp>
#include <range/v3/algorithm/min.hpp>
#include <range/v3/algorithm/min_element.hpp>
#include <range/v3/algorithm/minmax.hpp>
#include <range/v3/algorithm/none_of.hpp>
#include <range/v3/algorithm/replace.hpp>
#include <range/v3/algorithm/replace_if.hpp>
#include <range/v3/algorithm/reverse.hpp>
#include <range/v3/algorithm/sort.hpp>
#include <range/v3/algorithm/stable_sort.hpp>
#include <range/v3/algorithm/transform.hpp>
#include <range/v3/algorithm/unique.hpp>
#include <range/v3/algorithm/upper_bound.hpp>
#include <range/v3/view/subrange.hpp>

namespace std {

namespace ranges {
using ::ranges::adjacent_find;
using ::ranges::all_of;
using ::ranges::any_of;
using ::ranges::copy;
using ::ranges::count;
using ::ranges::count_if;
using ::ranges::equal;
using ::ranges::fill;
using ::ranges::find;
using ::ranges::find_if;
using ::ranges::for_each;
using ::ranges::generate;
using ::ranges::lower_bound;
using ::ranges::max;
using ::ranges::max_element;
using ::ranges::min;
using ::ranges::min_element;
using ::ranges::minmax;
using ::ranges::none_of;
using ::ranges::replace;
using ::ranges::replace_if;
using ::ranges::reverse;
using ::ranges::sort;
using ::ranges::stable_sort;
using ::ranges::transform;
using ::ranges::upper_bound;

// range-v3's returns only where the leftovers begin.
template <typename Range, typename Same = ::ranges::equal_to, typename Key = ::ranges::identity>
auto unique(Range& range, Same same = {}, Key key = {}) {
  return ::ranges::make_subrange(::ranges::unique(range, same, key), range.end());
}
}  // namespace ranges

namespace chrono {
template <typename Rep, typename Period>
constexpr auto operator<=>(duration<Rep, Period> a, duration<Rep, Period> b) {
  return a.count() <=> b.count();
}

template <typename Clock, typename Duration>
constexpr auto operator<=>(time_point<Clock, Duration> a, time_point<Clock, Duration> b) {
  return a.time_since_epoch() <=> b.time_since_epoch();
}
}  // namespace chrono

template <typename To, typename From>
constexpr To bit_cast(const From& from) {
  return __builtin_bit_cast(To, from);
}

inline from_chars_result from_chars(const char* first, const char* last, double& value,
                                    chars_format format = chars_format::general) {
  const auto [end, error] = fast_float::from_chars(
      first, last, value, format == chars_format::fixed ? fast_float::fixed : fast_float::general);
  return {end, error};
}

}  // namespace std
