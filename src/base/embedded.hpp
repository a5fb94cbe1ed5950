#pragma once

#include <span>
#include <string_view>

namespace wend {

/// A file compiled into the program by cmake/embed.cmake.
struct EmbeddedFile {
    std::string_view path;
    std::string_view bytes;
};

} // namespace wend
