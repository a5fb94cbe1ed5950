#include <wend/base/portable_math.hpp>

#include <cmath>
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

} // namespace

double sin(double radians) {
    return from_radians(radians).sine;
}

double cos(double radians) {
    return from_radians(radians).cosine;
}

SineCosine turn(double degrees) {
    degrees = std::fmod(degrees, 360);
    const double quarters = std::floor(degrees / 90 + 0.5);
    return from_quarters(quarters, (degrees - quarters * 90) * (std::numbers::pi / 180));
}

} // namespace wend::portable
