#pragma once

#include <wend/base/files.hpp>
#include <wend/base/geometry.hpp>

namespace wend {

/// The size of a PNG, JPEG, BMP or GIF, with no decoding, so that a run with no display finds the same faults as one
/// with. Throws an Error that names an image that is missing, cut short, too large or in another format.
[[nodiscard]] Size read_image_size(const Files& files, std::string_view path);
/// The same for a file's bytes.
[[nodiscard]] Size measure_image(std::string_view file);

/// Throws an Error where a PNG's pixels fail their checksums, which its decoder does not look at.
void require_png_checksums(std::string_view file);

} // namespace wend
