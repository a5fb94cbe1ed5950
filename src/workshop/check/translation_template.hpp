#pragma once

#include <wend/workshop/check/check.hpp>

namespace wend {

/// A gettext template (.pot) with a game's texts, and then the library's.
[[nodiscard]] std::string translation_template(const std::vector<TranslatableText>& texts);

} // namespace wend
