#include <wend/base/fixed.hpp>

#include <wend/base/limits.hpp>

#include <algorithm>
#include <cmath>

namespace wend {

Fixed Fixed::round(double count) {
    if (std::isnan(count))
        return {};
    const double scaled = std::clamp<double>(count, -limits::coordinate, limits::coordinate) * one;
    return {static_cast<std::int32_t>(scaled + (scaled < 0 ? -0.5 : 0.5))};
}

int ticks_in(double seconds) {
    constexpr double year = 365.0 * 24 * 60 * 60;
    return seconds > 0 ? static_cast<int>(std::llround(std::min(seconds, year) * ticks_per_second)) : 0;
}

} // namespace wend
