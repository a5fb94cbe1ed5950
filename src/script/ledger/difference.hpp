#pragma once

#include <wend/base/value.hpp>

// What changed in encoded data, so that a save need not copy the rest. A difference is the new value, or:
//
//     { "$nil": true }                     it was removed
//     { "$changes": { KEY: DIFFERENCE } }  these fields of a table changed

namespace wend {

/// Nil where the two are alike.
[[nodiscard]] Value difference_of(const Value& before, const Value& after);

/// `before` with a difference applied, which may have been taken from an earlier version of it.
[[nodiscard]] Value with_difference(const Value& before, const Value& difference);

} // namespace wend
