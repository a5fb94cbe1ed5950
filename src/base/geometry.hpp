#pragma once

#include <wend/base/fixed.hpp>

#include <algorithm>
#include <cmath>

namespace wend {

/// A place, an offset or a velocity in the world. Y grows downward.
struct Vec2 {
    Fixed x, y;

    [[nodiscard]] static constexpr Vec2 pixels(int x, int y) { return {Fixed::pixels(x), Fixed::pixels(y)}; }
    [[nodiscard]] static Vec2 round(double x, double y) { return {Fixed::round(x), Fixed::round(y)}; }

    [[nodiscard]] constexpr bool is_zero() const { return (x.raw | y.raw) == 0; }
    /// In raw units squared.
    [[nodiscard]] constexpr std::int64_t dot(Vec2 other) const {
        return std::int64_t{x.raw} * other.x.raw + std::int64_t{y.raw} * other.y.raw;
    }
    /// IEEE 754 defines the square root exactly, so every CPU agrees on it.
    [[nodiscard]] Fixed length() const {
        const double above = std::sqrt(static_cast<double>(dot(*this))) + 0.5;
        return {static_cast<std::int32_t>(static_cast<std::int64_t>(above))};
    }
    /// The same direction at another length. Zero stays zero.
    [[nodiscard]] Vec2 with_length(Fixed wanted) const {
        if (is_zero())
            return {};
        const double factor = wanted.to_double() / std::sqrt(static_cast<double>(dot(*this)));
        return round(x.raw * factor, y.raw * factor);
    }
    [[nodiscard]] constexpr Vec2 scaled(std::int64_t numerator, std::int64_t denominator) const {
        return {x.scaled(numerator, denominator), y.scaled(numerator, denominator)};
    }

    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(int factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(int divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr bool operator==(const Vec2&) const = default;
};

/// An upright rectangle in the world. It holds its left and top edges, but not its right and bottom ones.
struct Box {
    Fixed left, top, right, bottom;

    [[nodiscard]] static constexpr Box at(Vec2 corner, Vec2 size) {
        return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    }
    [[nodiscard]] static constexpr Box around(Vec2 centre, Vec2 size) { return at(centre - size / 2, size); }

    [[nodiscard]] constexpr Fixed width() const { return right - left; }
    [[nodiscard]] constexpr Fixed height() const { return bottom - top; }
    [[nodiscard]] constexpr Vec2 corner() const { return {left, top}; }
    [[nodiscard]] constexpr Vec2 size() const { return {width(), height()}; }
    [[nodiscard]] constexpr Vec2 centre() const { return corner() + size() / 2; }

    /// Touching edges do not overlap.
    [[nodiscard]] constexpr bool overlaps(const Box& other) const {
        return left.raw < other.right.raw && other.left.raw < right.raw && top.raw < other.bottom.raw &&
               other.top.raw < bottom.raw;
    }
    [[nodiscard]] constexpr bool contains(Vec2 point) const {
        return left <= point.x && point.x < right && top <= point.y && point.y < bottom;
    }
    [[nodiscard]] constexpr bool contains(const Box& other) const {
        return left <= other.left && other.right <= right && top <= other.top && other.bottom <= bottom;
    }

    [[nodiscard]] constexpr Box moved(Vec2 by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    [[nodiscard]] constexpr Box grown(Fixed by) const { return {left - by, top - by, right + by, bottom + by}; }
    /// The smallest box that holds both.
    [[nodiscard]] constexpr Box joined(const Box& other) const {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    constexpr bool operator==(const Box&) const = default;
};

/// Whole pixels: a place in an image or on the screen.
struct Point {
    int x = 0, y = 0;

    constexpr bool operator==(const Point&) const = default;
};

struct Size {
    int width = 0, height = 0;

    constexpr bool operator==(const Size&) const = default;
};

/// Whole pixels: a part of an image or of the screen.
struct Rect {
    int x = 0, y = 0, width = 0, height = 0;

    constexpr bool operator==(const Rect&) const = default;
};

} // namespace wend
