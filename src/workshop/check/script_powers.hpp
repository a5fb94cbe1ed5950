#pragma once

#include <wend/workshop/check/atlas.hpp>

namespace wend::check {

/// What a game's scripts might do to let the party go further than it can walk. Tests and scenarios do not count.
struct ScriptPowers {
    explicit ScriptPowers(const Inspection& inspection);

    /// An area's terrain without the layers that scripts may change. Null where there are none.
    [[nodiscard]] std::unique_ptr<Terrain> opened(const SurveyedArea& area) const;

    std::set<std::string> words;  ///< Every string, as written and as a path. Any may name a map or a place.
    std::set<std::string> places; ///< Those that `wend.warp` is given.
    std::set<std::string> layers;
    bool computes_layers = false; ///< Some script changes a layer whose name it works out.
};

} // namespace wend::check
