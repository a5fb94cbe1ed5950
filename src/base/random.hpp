#pragma once

#include <cstdint>

namespace wend {

/// Spreads each bit of a number over all 64: SplitMix64's finaliser.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31U;
}

/// SplitMix64. Its whole state is one number, which saves and hashes hold; any value is a good seed.
struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() { return scramble(state += 0x9e3779b97f4a7c15U); }

    /// From `low` to `high`, both included, without bias.
    template <class Integer>
    constexpr Integer between(Integer low, Integer high) {
        const std::uint64_t count = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
        std::uint64_t drawn = next();
        if (count != 0) {
            while (drawn < -count % count)
                drawn = next();
            drawn %= count;
        }
        return static_cast<Integer>(static_cast<std::uint64_t>(low) + drawn);
    }

    /// From 0 up to, but not including, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
};

} // namespace wend
