#pragma once

#include <wend/base/color.hpp>

namespace wend {

/// What a text object says, and how it is set in the object's box.
struct MapText {
    /// Across or down. Only lines are justified.
    enum class Align : std::uint8_t { start, centre, end, justify };

    std::string words;
    std::string family;
    int size = 16; ///< Pixels to the em.
    Color color{0, 0, 0};
    Align across = Align::start, down = Align::start;
    bool wraps = false, bold = false, italic = false, underline = false, strikeout = false, kerning = true;
};

} // namespace wend
