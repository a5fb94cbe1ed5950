#pragma once

#include <wend/game/areas.hpp>

namespace wend {

/// `wend.warp` and `wend.area`.
void bind_area(Scripts& scripts, Areas& areas);

} // namespace wend
