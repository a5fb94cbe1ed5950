#pragma once

#include <wend/script/scripts.hpp>
#include <wend/view/effects.hpp>

namespace wend {

/// `wend.effects` and the component `light`.
void bind_effects(Scripts& scripts, Effects& effects);

} // namespace wend
