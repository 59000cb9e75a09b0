#pragma once

namespace tensordoctor {

// Kleene logic, ordered so that "and" is the minimum and "or" the maximum.
enum class Truth { no, unknown, yes };

constexpr Truth truth(bool value) { return value ? Truth::yes : Truth::no; }
constexpr Truth both(Truth a, Truth b) { return a < b ? a : b; }
constexpr Truth either(Truth a, Truth b) { return a < b ? b : a; }
constexpr Truth negate(Truth a) { return a == Truth::unknown ? a : truth(a == Truth::no); }

}  // namespace tensordoctor
