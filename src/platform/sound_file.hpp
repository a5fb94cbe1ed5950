#pragma once

#include <wend/base/files.hpp>
#include <wend/base/log.hpp>

namespace wend {

/// A WAV or Ogg Vorbis file, in a form that every build of the mixer plays alike, as an effect and as music. It needs
/// no sound device. Throws an Error that names a file that cannot be played, and warns of loop tags that cannot be kept
/// to.
[[nodiscard]] std::string read_sound(const Files& files, const std::string& path, Log& log);

} // namespace wend
