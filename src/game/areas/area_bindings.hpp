#pragma once

#include <wend/game/areas/areas.hpp>

namespace wend {

/// `wend.warp` and `wend.area`.
void bind_area(Scripts& scripts, Areas& areas);

} // namespace wend
