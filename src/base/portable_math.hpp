#pragma once

/// The C library's transcendental functions differ in their last bits from one system to the next. These use only the
/// operations that IEEE 754 defines exactly, so they agree everywhere.
namespace wend::portable {

[[nodiscard]] double sin(double radians);
[[nodiscard]] double cos(double radians);

struct SineCosine {
    double sine = 0, cosine = 1;
};

/// Exact at quarter turns.
[[nodiscard]] SineCosine turn(double degrees);

} // namespace wend::portable
