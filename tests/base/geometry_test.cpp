#include <wend/base/direction.hpp>
#include <wend/base/geometry.hpp>
#include <wend/base/limits.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace wend {
namespace {

TEST(Fixed, RoundsMirroredNumbersAlike) {
    EXPECT_EQ(Fixed::round(1.5 / 256).raw, 2);
    EXPECT_EQ(Fixed::round(-1.5 / 256).raw, -2);
    EXPECT_EQ(Fixed{-7}.scaled(1, 2), -Fixed{7}.scaled(1, 2));
    EXPECT_EQ(Fixed::pixels(limits::coordinate).scaled(1000, 1000), Fixed::pixels(limits::coordinate));
}

TEST(Fixed, TamesWildNumbers) {
    EXPECT_EQ(Fixed::round(std::nan("")), 0_px);
    EXPECT_EQ(Fixed::round(-HUGE_VAL), Fixed::pixels(-limits::coordinate));
    EXPECT_EQ(ticks_in(std::nan("")), 0);
    EXPECT_EQ(ticks_in(1e300), 365 * 24 * 3600 * 60);
    EXPECT_EQ(ticks_in(0.1), 6);
}

TEST(Fixed, FindsWholePixelsBelowZero) {
    const Fixed value = Fixed::round(-1.25);
    EXPECT_EQ(value.floor(), -2);
    EXPECT_EQ(value.ceil(), -1);
    EXPECT_EQ(value.nearest(), -1);
    EXPECT_EQ(floor_divide(-1, 16), -1);
    EXPECT_EQ(floor_divide(-16, 16), -1);
}

TEST(Vec2, ChangesLengthAndKeepsDirection) {
    EXPECT_EQ(Vec2::pixels(3, -4).length(), 5_px);
    EXPECT_EQ(Vec2::pixels(3, -4).with_length(10_px), Vec2::pixels(6, -8));
    EXPECT_TRUE(Vec2{}.with_length(10_px).is_zero());
}

TEST(Box, TouchingIsNotOverlapping) {
    const Box box{0_px, 0_px, 16_px, 16_px};
    EXPECT_FALSE(box.overlaps(box.moved({16_px, 0_px})));
    EXPECT_TRUE(box.overlaps(box.moved({16_px - Fixed{1}, 0_px})));
    EXPECT_TRUE(box.contains(box.corner()));
    EXPECT_FALSE(box.contains(Vec2{16_px, 0_px}));
    EXPECT_EQ(box.joined(box.grown(1_px)), Box::around(box.centre(), Vec2::pixels(18, 18)));
}

TEST(Direction, SurvivesNamesAndVectors) {
    for (const std::string_view name : direction_names)
        EXPECT_EQ(name_of(nearest_direction(unit_vector(direction_named(name)))), name);
}

TEST(Direction, IsKeptOnADiagonal) {
    EXPECT_EQ(nearest_cardinal(Vec2::pixels(5, -5), Direction::up), Direction::up);
    EXPECT_EQ(nearest_cardinal(Vec2::pixels(5, -5), Direction::right), Direction::right);
    EXPECT_EQ(nearest_cardinal(Vec2::pixels(5, -1), Direction::up), Direction::right);
}

} // namespace
} // namespace wend
