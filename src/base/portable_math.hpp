#pragma once

/// The C library's transcendental functions differ in their last bits from one system to the next. These use only the
/// operations that IEEE 754 defines exactly, so they agree everywhere.
namespace wend::portable {

[[nodiscard]] double sin(double radians);
[[nodiscard]] double cos(double radians);
[[nodiscard]] double tan(double radians);
[[nodiscard]] double asin(double sine);
[[nodiscard]] double acos(double cosine);
[[nodiscard]] double atan2(double y, double x);

// These work to some 60 bits and round once, so 10^15 and the logarithm of 1000 to base 10 come out exact.

[[nodiscard]] double exp(double power);
[[nodiscard]] double log(double number);
[[nodiscard]] double log(double number, double base);
[[nodiscard]] double pow(double base, double power);

struct SineCosine {
    double sine = 0, cosine = 1;
};

/// Exact at quarter turns.
[[nodiscard]] SineCosine turn(double degrees);

} // namespace wend::portable
