#pragma once

#include <wend/game/levels.hpp>
#include <wend/game/persistence.hpp>
#include <wend/game/settings.hpp>

namespace wend {

/// An area that is ready to be entered.
struct PreparedArea {
    std::shared_ptr<Terrain> terrain; ///< Null where it is the area that the party is in.
    std::vector<Neighbour> neighbours;
    Arrival arrival;
};

/// Loads areas, and takes the party from one to the next.
class Areas {
public:
    Areas(Scripts& with_scripts, const Settings& with_settings);

    /// Does all that can fail, and changes nothing. Throws an Error. With `afresh` even this area is loaded anew.
    [[nodiscard]] PreparedArea prepare(const Destination& destination, bool afresh = false);
    /// Leaves the old area, makes the new one's entities and puts the party there. Within one area it only moves them.
    void enter(PreparedArea area);
    /// Runs the script beside the map, and sends `enter`.
    void announce();

    /// Notes the places of the entities that keep theirs, as on leaving or before a save.
    void note_places();
    [[nodiscard]] const std::vector<Neighbour>& neighbours() const { return touching; }

    std::function<void()> on_new_map; ///< Before any of its entities is made.
    Levels levels;
    Persistence persistence;

private:
    void leave();
    void play_music();

    Scripts& scripts;
    World& world;
    const Settings& settings;
    std::vector<Neighbour> touching;
    std::vector<TaskId> script_listeners;
    bool is_leaving = false;
};

} // namespace wend
