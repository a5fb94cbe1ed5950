#pragma once

#include <wend/base/value.hpp>

namespace wend {

/// What a script spawned a character from, so that a save can make it again once it has joined the party.
struct Recipe {
    Value prefab; ///< A name or a table.
    Value fields;
};

} // namespace wend
