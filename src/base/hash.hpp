#pragma once

#include <wend/base/random.hpp>

#include <string_view>

namespace wend {

/// A running 64-bit hash, the same on every CPU. Recordings store its results, so it must never change.
class Hash {
public:
    constexpr void add(std::uint64_t number) { state = scramble(state ^ number) + 1; }
    constexpr void add(std::int32_t high, std::int32_t low) {
        add(std::uint64_t{static_cast<std::uint32_t>(high)} << 32U | static_cast<std::uint32_t>(low));
    }
    constexpr void add(std::string_view text) {
        std::uint64_t bits = 0xcbf29ce484222325U; // FNV-1a
        for (const char each : text)
            bits = (bits ^ static_cast<unsigned char>(each)) * 0x100000001b3U;
        add(bits);
    }

    [[nodiscard]] constexpr std::uint64_t value() const { return state; }

private:
    std::uint64_t state = 0x77656e64;
};

} // namespace wend
