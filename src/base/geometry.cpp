#include <wend/base/geometry.hpp>

#include <cmath>

namespace wend {

// IEEE 754 defines the square root exactly, so these agree on every CPU.

Fixed Vec2::length() const {
    return {static_cast<std::int32_t>(std::llround(std::sqrt(static_cast<double>(dot(*this)))))};
}

Vec2 Vec2::with_length(Fixed wanted) const {
    if (is_zero())
        return {};
    const double factor = wanted.to_double() / std::sqrt(static_cast<double>(dot(*this)));
    return round(x.raw * factor, y.raw * factor);
}

} // namespace wend
