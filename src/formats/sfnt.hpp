#pragma once

#include <string_view>

namespace wend {

/// Whether it is a TTF, OTF or OTB file with a table that reaches past its end. FreeType would open it, and do without
/// that table's glyphs.
[[nodiscard]] bool is_cut_sfnt(std::string_view file);

} // namespace wend
