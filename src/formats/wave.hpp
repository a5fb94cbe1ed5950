#pragma once

#include <string>
#include <string_view>

namespace wend {

/// The chunks of a WAV file that matter to play.
struct Wave {
    std::string format;  ///< "fmt ".
    std::string length;  ///< "fact", or "".
    std::string loops;   ///< "smpl", or "".
    std::string samples; ///< "data".

    /// Throws an Error where the file is cut short or lacks a chunk. Samples of 64 bits become 32.
    [[nodiscard]] static Wave read(std::string_view file);
    /// A file of these alone, with no odd chunk but the last.
    [[nodiscard]] std::string write() const;

    /// Says that the samples are plain numbers.
    void set_format(bool are_floats, int bits, int channels, int rate);
};

} // namespace wend
