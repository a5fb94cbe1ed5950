#include <wend/base/fixed.hpp>

#include <algorithm>
#include <cmath>

namespace wend {

int ticks_in(double seconds) {
    constexpr double year = 365.0 * 24 * 60 * 60;
    return seconds > 0 ? static_cast<int>(std::llround(std::min(seconds, year) * ticks_per_second)) : 0;
}

} // namespace wend
