#include <wend/base/portable_math.hpp>

#include <wend/base/hash.hpp>

#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

namespace wend {
namespace {

using testing::NanSensitiveDoubleEq;

TEST(PortableMath, IsCloseToTheCLibrary) {
    Random random{1};
    for (int i = 0; i < 5000; ++i) {
        const double unit = random.fraction() * 2 - 1;
        const double x = (random.fraction() - 0.5) * 200;
        const double positive = std::ldexp(random.fraction() + 0.1, random.between(-8, 8));
        ASSERT_NEAR(portable::sin(x), std::sin(x), 4e-16);
        ASSERT_NEAR(portable::cos(x), std::cos(x), 4e-16);
        ASSERT_DOUBLE_EQ(portable::tan(unit), std::tan(unit));
        ASSERT_DOUBLE_EQ(portable::asin(unit), std::asin(unit));
        ASSERT_DOUBLE_EQ(portable::acos(unit), std::acos(unit));
        ASSERT_DOUBLE_EQ(portable::atan2(unit, x), std::atan2(unit, x));
        ASSERT_DOUBLE_EQ(portable::exp(x), std::exp(x));
        ASSERT_DOUBLE_EQ(portable::log(positive), std::log(positive));
        ASSERT_DOUBLE_EQ(portable::pow(positive, x), std::pow(positive, x));
    }
}

TEST(PortableMath, TreatsSpecialValuesAsCDoes) {
    const double infinity = std::numeric_limits<double>::infinity();
    const std::vector<double> values = {0,  -0.0, 1,     -1,     0.5,    -0.5,     2,         3,
                                        -3, 710,  1e308, -1e308, 5e-324, infinity, -infinity, std::nan("")};
    for (const double a : values) {
        EXPECT_THAT(portable::exp(a), NanSensitiveDoubleEq(std::exp(a))) << a;
        EXPECT_THAT(portable::log(a), NanSensitiveDoubleEq(std::log(a))) << a;
        EXPECT_THAT(portable::asin(a), NanSensitiveDoubleEq(std::asin(a))) << a;
        EXPECT_EQ(std::isnan(portable::sin(a)), !std::isfinite(a)) << a;
        for (const double b : values) {
            EXPECT_THAT(portable::pow(a, b), NanSensitiveDoubleEq(std::pow(a, b))) << a << " ^ " << b;
            EXPECT_THAT(portable::atan2(a, b), NanSensitiveDoubleEq(std::atan2(a, b))) << a << ", " << b;
        }
    }
}

TEST(PortableMath, IsExactWherePeopleExpectIt) {
    for (int base = 2; base <= 20; ++base) {
        double product = base;
        for (int power = 1; product < 0x1p53; ++power, product *= base) {
            ASSERT_EQ(portable::pow(base, power), product);
            ASSERT_EQ(portable::log(product, base), power);
        }
    }
    EXPECT_EQ(portable::pow(10, -2), 0.01);
    EXPECT_EQ(portable::pow(2, 63), 0x1p63);
    EXPECT_EQ(portable::exp(1), std::numbers::e);
    EXPECT_EQ(portable::atan2(1, 1), std::numbers::pi / 4);
    EXPECT_EQ(portable::acos(-1), std::numbers::pi);
    EXPECT_EQ(portable::turn(-270).sine, 1);
    EXPECT_EQ(portable::turn(-270).cosine, 0);
}

// Recordings depend on these bits.
TEST(PortableMath, GivesTheSameBitsOnEveryMachine) {
    Random random{1};
    Hash hash;
    for (int i = 0; i < 1000; ++i) {
        const double x = random.fraction();
        for (const double result : {portable::sin(x * 9), portable::tan(x), portable::asin(x), portable::atan2(x, -0.3),
                                    portable::exp(x * 9), portable::log(x), portable::pow(x, 3.7)})
            hash.add(std::bit_cast<std::uint64_t>(result));
    }
    EXPECT_EQ(hash.value(), 0x301af6507509faacU);
}

} // namespace
} // namespace wend
