#pragma once

#include <wend/base/color.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace wend {

/// A grey or RGB picture apart from the one colour that its tRNS chunk makes transparent.
struct KeyedPng {
    std::string without_key;
    Color key; ///< At 8 bits a channel, as the picture is decoded.
};

/// Nothing for any other file. Throws an Error for a PNG that is cut short.
[[nodiscard]] std::optional<KeyedPng> take_png_key(std::string_view file);

} // namespace wend
