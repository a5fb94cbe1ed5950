#pragma once

#include <cstdint>
#include <string>

namespace wend::test {

/// A WAV file that holds one level, so that any sample of the mix tells what is playing and how loudly.
inline std::string flat_wave(std::int16_t level, std::uint32_t frames = 44100) {
    std::string bytes;
    const auto add = [&bytes](std::uint32_t number, int size) {
        for (int i = 0; i < size; ++i)
            bytes += static_cast<char>(number >> (8 * i));
    };
    bytes += "RIFF";
    add(36 + frames * 4, 4);
    bytes += "WAVEfmt ";
    for (const std::uint32_t field : {16U, 0x20001U, 44100U, 44100U * 4, 0x100004U})
        add(field, 4);
    bytes += "data";
    add(frames * 4, 4);
    for (std::uint32_t i = 0; i < frames * 2; ++i)
        add(static_cast<std::uint16_t>(level), 2);
    return bytes;
}

} // namespace wend::test
