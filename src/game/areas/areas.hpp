#pragma once

#include <wend/game/areas/levels.hpp>
#include <wend/game/progress/map_changes.hpp>
#include <wend/game/settings.hpp>
#include <wend/script/ledger/locals.hpp>

namespace wend {

/// An area that is ready to be entered.
struct PreparedArea {
    std::shared_ptr<Terrain> terrain; ///< Null where it is the area that the party is in.
    std::vector<Neighbour> neighbours;
    Arrival arrival;
};

/// Loads areas, and takes the party from one to the next: for a warp, a load, "Try again" and a reload alike.
class Areas {
public:
    Areas(Scripts& with_scripts, const Settings& with_settings);

    /// A map as the game's `adopt` leaves it. Throws an Error.
    [[nodiscard]] LoadedMap read(const std::string& path);
    /// Does all that can fail, and changes nothing. Throws an Error. With `afresh` even this area is loaded anew.
    /// `switches` turns layers on or off by name.
    [[nodiscard]] PreparedArea prepare(const Destination& destination, bool afresh = false, const Value& switches = {});
    /// Sends `leave`, once. The area's scripts that hear it are a scene, for a transition to wait for.
    void announce_leaving();
    /// Ends the area's scripts, and leaves only the party and what it carries.
    void leave();
    /// Leaves the old area, makes the new one's entities and puts the party there. Within one area it only moves them.
    void enter(PreparedArea area);
    /// Starts a built entity. A fault is logged.
    void start(Entity entity);
    /// Runs the script beside the map, and sends `enter`. A load that goes on with a visit `resumes` it.
    void announce(bool resumes = false);

    [[nodiscard]] const std::vector<Neighbour>& neighbours() const { return touching; }
    /// The map's piece, or "" for silence. None where the music goes on.
    [[nodiscard]] std::optional<std::string> own_music() const;

    std::function<void()> on_new_map;   ///< Before any of its entities is made.
    std::function<void()> before_enter; ///< The event.
    Levels levels;
    MapChanges changes;
    std::string entered; ///< With `entrance`, where the party came in.
    Arrival entrance;
    /// The random generator as the entities were made, and as the script was run.
    std::uint64_t luck_of_entities = 0, luck_of_script = 0;
    std::optional<Locals> locals; ///< Of the area's script.

private:
    [[nodiscard]] std::vector<Entity> make_those_left_here();

    enum class Presence : std::uint8_t { nowhere, here, leaving };

    Scripts& scripts;
    World& world;
    const Settings& settings;
    std::vector<Neighbour> touching;
    std::vector<TaskId> script_listeners;
    Presence presence = Presence::nowhere;
    bool hears_leaving = false;
};

} // namespace wend
