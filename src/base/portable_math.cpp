#include <wend/base/portable_math.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace wend::portable {
namespace {

/// Taylor's series for an angle within an eighth of a turn, then turned by whole quarters.
SineCosine from_quarters(double quarters, double rest) {
    const double square = rest * rest;
    double sine = 1;
    double cosine = 1;
    for (int n = 20; n > 0; n -= 2) {
        sine = 1 - sine * square / (n * (n + 1));
        cosine = 1 - cosine * square / (n * (n - 1));
    }
    sine *= rest;
    const double quarter = quarters - 4 * std::floor(quarters / 4);
    if (quarter == 1)
        return {cosine, -sine};
    if (quarter == 2)
        return {-sine, -cosine};
    return quarter == 3 ? SineCosine{-cosine, sine} : SineCosine{sine, cosine};
}

SineCosine from_radians(double radians) {
    // Half of pi in two parts. The first has 33 bits, so its product with a count of quarters is exact.
    constexpr double high = 0x1.921fb544p+0;
    constexpr double low = 0x1.0b4611a626331p-34;
    if (std::abs(radians) > 1e6)
        radians = std::fmod(radians, 2 * std::numbers::pi);
    const double quarters = std::floor(radians / (std::numbers::pi / 2) + 0.5);
    return from_quarters(quarters, radians - quarters * high - quarters * low);
}

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// A number held as the sum of two doubles, for about twice the precision (Dekker's method).
struct Wide {
    double high = 0, low = 0;
};

constexpr Wide log_of_two = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
constexpr Wide eighth_turn = {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55};

Wide exact_sum(double a, double b) {
    const double sum = a + b;
    const double from_b = sum - a;
    return {sum, (a - (sum - from_b)) + (b - from_b)};
}

Wide halves(double number) {
    const double spread = number * (0x1p27 + 1);
    const double high = spread - (spread - number);
    return {high, number - high};
}

Wide operator+(Wide a, Wide b) {
    const Wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + a.low + b.low);
}

Wide operator-(Wide a, Wide b) {
    return a + Wide{-b.high, -b.low};
}

Wide operator*(Wide a, Wide b) {
    const double product = a.high * b.high;
    const Wide x = halves(a.high);
    const Wide y = halves(b.high);
    const double lost = x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low;
    return exact_sum(product, lost + a.high * b.low + a.low * b.high);
}

Wide operator/(Wide a, Wide b) {
    const double quotient = a.high / b.high;
    return exact_sum(quotient, (a - b * Wide{quotient}).high / b.high);
}

/// x (1 + s/3 + s^2/5 + ...) for x within 0.42: the arctangent where s is -x^2, the hyperbolic one where it is x^2.
Wide odd_series(Wide x, Wide s) {
    constexpr Wide third = {0x1.5555555555555p-2, 0x1.5555555555555p-56};
    constexpr Wide fifth = {0x1.999999999999ap-3, -0x1.999999999999ap-57};
    double tail = 0;
    for (int n = 51; n > 5; n -= 2)
        tail = (tail + 1.0 / n) * s.high;
    return x * (Wide{1} + s * (third + s * (fifth + Wide{tail})));
}

bool has_finite_log(double number) {
    return number > 0 && number < infinity;
}

Wide wide_log(double number) {
    int exponent = 0;
    double mantissa = std::frexp(number, &exponent);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --exponent;
    }
    const Wide ratio = Wide{mantissa - 1} / exact_sum(mantissa, 1);
    return log_of_two * Wide{static_cast<double>(exponent)} + Wide{2} * odd_series(ratio, ratio * ratio);
}

/// Past this, e to the power is infinite or zero.
constexpr double largest_power = 750;

double wide_exp(Wide power) {
    const double doublings = std::floor(power.high / log_of_two.high + 0.5);
    const Wide rest = power - log_of_two * Wide{doublings};
    double tail = 0;
    for (int n = 18; n > 4; --n)
        tail = (1 + tail) * rest.high / n;
    Wide sum = exact_sum(1, tail);
    for (const double factor : {4, 12, 24, 24})
        sum = Wide{factor} + sum * rest;
    return std::ldexp((sum / Wide{24}).high, static_cast<int>(doublings));
}

/// The angle of a slope from 0 to 1.
Wide wide_atan(Wide slope) {
    const bool steep = slope.high > std::numbers::sqrt2 - 1;
    if (steep)
        slope = (slope - Wide{1}) / (slope + Wide{1});
    return (steep ? eighth_turn : Wide{}) + odd_series(slope, Wide{} - slope * slope);
}

} // namespace

double sin(double radians) {
    return from_radians(radians).sine;
}

double cos(double radians) {
    return from_radians(radians).cosine;
}

double tan(double radians) {
    const SineCosine both = from_radians(radians);
    return both.sine / both.cosine;
}

double asin(double sine) {
    return atan2(sine, std::sqrt((1 - sine) * (1 + sine)));
}

double acos(double cosine) {
    return atan2(std::sqrt((1 - cosine) * (1 + cosine)), cosine);
}

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y))
        return not_a_number;
    const double small = std::min(std::abs(x), std::abs(y));
    const double large = std::max(std::abs(x), std::abs(y));
    Wide angle;
    if (large == infinity) {
        angle = small == infinity ? eighth_turn : Wide{};
    } else if (large > 0) {
        int exponent = 0;
        const double mantissa = std::frexp(large, &exponent);
        angle = wide_atan(Wide{std::ldexp(small, -exponent)} / Wide{mantissa});
    }
    if (std::abs(y) > std::abs(x))
        angle = eighth_turn * Wide{2} - angle;
    if (std::signbit(x))
        angle = eighth_turn * Wide{4} - angle;
    return std::copysign(angle.high, y);
}

double exp(double power) {
    if (std::isnan(power))
        return not_a_number;
    return wide_exp({std::clamp(power, -largest_power, largest_power)});
}

double log(double number) {
    if (has_finite_log(number))
        return wide_log(number).high;
    if (number == 0)
        return -infinity;
    return number > 0 ? infinity : not_a_number;
}

double log(double number, double base) {
    if (has_finite_log(number) && has_finite_log(base) && base != 1)
        return (wide_log(number) / wide_log(base)).high;
    return log(number) / log(base);
}

double pow(double base, double power) {
    if (power == 0 || base == 1 || (base == -1 && std::isinf(power)))
        return 1;
    if (std::isnan(base) || std::isnan(power))
        return not_a_number;
    if (power == 2)
        return base * base;
    if (power == 0.5 && base > 0)
        return std::sqrt(base);
    const double size = std::abs(base);
    if (base < 0 && size < infinity && power != std::floor(power))
        return not_a_number;
    const double sign = std::signbit(base) && std::abs(std::fmod(power, 2)) == 1 ? -1 : 1;
    if (size == 1)
        return sign;
    if (has_finite_log(size)) {
        if (const Wide logarithm = wide_log(size); std::abs(logarithm.high * power) < largest_power)
            return sign * wide_exp(logarithm * Wide{power});
    }
    return sign * ((size > 1) == (power > 0) ? infinity : 0);
}

SineCosine turn(double degrees) {
    degrees = std::fmod(degrees, 360);
    const double quarters = std::floor(degrees / 90 + 0.5);
    return from_quarters(quarters, (degrees - quarters * 90) * (std::numbers::pi / 180));
}

} // namespace wend::portable
