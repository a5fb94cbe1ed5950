#pragma once

#include <wend/game/settings.hpp>

namespace wend {

/// One of game.lua's named starts in mid-game. lua/wend/scenarios.lua declares its keys.
class Scenario {
public:
    /// With no name it is a new game. Throws an Error for an unknown name, or a mistake in the scenario.
    Scenario(Settings of_game, std::string scenario_name);

    /// Fills `wend.saved` and the inventory, as it says or else as game.lua's `start` does. Throws an Error.
    void prepare(Scripts& scripts) const;
    /// Starts its `setup`, as a script that outlives the area.
    void set_up(Scripts& scripts) const;

    Settings settings; ///< The game's, with the scenario's start and party.

private:
    [[noreturn]] void blame(const Error& error) const;

    std::string name;
    Value fields;
};

} // namespace wend
