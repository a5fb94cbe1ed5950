#pragma once

#include <wend/base/limits.hpp>

#include <compare>
#include <cstdint>

namespace wend {

constexpr int ticks_per_second = 60;

/// Divides, rounding down. The divisor must be positive.
template <class Integer>
[[nodiscard]] constexpr Integer floor_divide(Integer value, Integer divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// A distance or a speed in 1/256 px. Whole numbers make flush mean flush, and every CPU agree.
struct Fixed {
    static constexpr int shift = 8;
    static constexpr std::int32_t one = 1 << shift;

    std::int32_t raw = 0;

    [[nodiscard]] static constexpr Fixed pixels(int count) { return {count * one}; }
    /// The nearest value, with halves away from zero. Clamped to limits::coordinate; NaN gives 0.
    [[nodiscard]] static constexpr Fixed round(double count) {
        constexpr double most = limits::coordinate;
        const double within = count >= -most && count <= most ? count : count > 0 ? most : count < 0 ? -most : 0;
        return {static_cast<std::int32_t>(within * one + (within < 0 ? -0.5 : 0.5))};
    }

    [[nodiscard]] constexpr double to_double() const { return raw / double{one}; }
    [[nodiscard]] constexpr int floor() const { return raw >> shift; }
    [[nodiscard]] constexpr int ceil() const { return (raw + one - 1) >> shift; }
    [[nodiscard]] constexpr int nearest() const { return (raw + one / 2) >> shift; }
    [[nodiscard]] constexpr int sign() const { return (raw > 0 ? 1 : 0) - (raw < 0 ? 1 : 0); }
    [[nodiscard]] constexpr Fixed abs() const { return {raw < 0 ? -raw : raw}; }
    /// This times a fraction, through 64 bits. Rounds toward zero, so mirrored scenes play alike.
    [[nodiscard]] constexpr Fixed scaled(std::int64_t numerator, std::int64_t denominator) const {
        return {static_cast<std::int32_t>(raw * numerator / denominator)};
    }

    constexpr Fixed operator-() const { return {-raw}; }
    constexpr Fixed operator+(Fixed other) const { return {raw + other.raw}; }
    constexpr Fixed operator-(Fixed other) const { return {raw - other.raw}; }
    constexpr Fixed operator*(int factor) const { return {raw * factor}; }
    constexpr Fixed operator/(int divisor) const { return {raw / divisor}; }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }

    // Spelt out, since comparing through <=> is slow in unoptimised builds.
    constexpr bool operator==(const Fixed&) const = default;
    constexpr bool operator<(Fixed other) const { return raw < other.raw; }
    constexpr bool operator>(Fixed other) const { return raw > other.raw; }
    constexpr bool operator<=(Fixed other) const { return raw <= other.raw; }
    constexpr bool operator>=(Fixed other) const { return raw >= other.raw; }
};

constexpr Fixed operator""_px(unsigned long long count) {
    return Fixed::pixels(static_cast<int>(count));
}

/// The nearest whole number of ticks, from 0 to a year's worth.
[[nodiscard]] int ticks_in(double seconds);

} // namespace wend
