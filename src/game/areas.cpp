#include <wend/game/areas.hpp>

#include <wend/base/path.hpp>
#include <wend/base/suggest.hpp>
#include <wend/game/adoption.hpp>
#include <wend/game/area_script.hpp>
#include <wend/game/population.hpp>
#include <wend/world/placement.hpp>

#include <utility>

namespace wend {
namespace {

/// A member, or something attached to one, such as what it carries.
bool travels(const World& world, Entity entity) {
    while (!is_in_party(world, entity) && entity.has<Parent>() && !entity.get<Parent>().riding)
        entity = parent_of(entity);
    return is_in_party(world, entity);
}

/// A ground that game.lua does not define is harmless, so only a near miss of one that acts is worth a word.
void warn_of_misspelt_grounds(World& world, std::size_t first_new, const Settings& settings, const Map& map) {
    std::vector<std::string> defined = keys_of(settings.all["grounds"].as_table());
    defined.insert(defined.end(), {"wall", "pit"});
    const std::vector<std::string> names = world.grounds.names();
    for (const std::string& name : std::span(names).subspan(first_new)) {
        if (const std::string hint = did_you_mean(name, defined); !hint.empty())
            world.log.warn({map.path}, fmt::format("the ground \"{}\" is not defined, and does nothing{}", name, hint));
    }
}

} // namespace

Areas::Areas(Scripts& with_scripts, const Settings& with_settings)
    : levels(with_scripts.world.files, with_scripts.world.log), scripts(with_scripts), world(scripts.world),
      settings(with_settings) {
    world.on_destroy = [this, earlier = world.on_destroy](Entity entity) {
        if (!is_leaving)
            persistence.note_destroyed(entity);
        earlier(entity);
    };
}

PreparedArea Areas::prepare(const Destination& destination, bool afresh) {
    if (destination.map == world.map().path && !afresh)
        return {nullptr, {}, find_arrival(world.map(), destination)};
    auto [map, neighbours] = levels.load(destination.map);
    if (!settings.all["adopt"].is_nil())
        adopt(scripts, settings.all["adopt"], map);
    persistence.restore(map, world.log);
    for (Layer& layer : map.layers) {
        for (MapObject& object : layer.objects)
            object.visible = object.visible && !becomes_entity(scripts.prefabs, object); // The entity draws itself.
    }
    const Arrival arrival = find_arrival(map, destination);
    const std::size_t known_grounds = world.grounds.size();
    const auto terrain = std::make_shared<Terrain>(std::move(map), world.grounds);
    warn_of_misspelt_grounds(world, known_grounds, settings, terrain->map());
    return {terrain, std::move(neighbours), arrival};
}

void Areas::note_places() {
    for (const Entity entity : world.entities.all()) {
        if (!is_in_party(world, entity))
            persistence.note_place(entity, world.map().path);
    }
}

void Areas::leave() {
    if (world.map().path.empty())
        return;
    scripts.hooks.send({}, "leave");
    for (const TaskId id : std::exchange(script_listeners, {}))
        scripts.tasks.cancel(id);
    scripts.tasks.cancel_unless_lasting();
    note_places();
    is_leaving = true;
    for (const Entity entity : world.entities.all()) {
        if (!travels(world, entity))
            world.destroy(entity);
    }
    is_leaving = false;
}

void Areas::enter(PreparedArea area) {
    std::vector<Entity> made;
    if (area.terrain) {
        leave();
        world.terrain = std::move(area.terrain);
        touching = std::move(area.neighbours);
        on_new_map();
        levels.visit(world.map().path, settings.cached_levels);
        made = populate(scripts, persistence);
    }
    if (const Entity leader = world.leader()) {
        for (const Entity member : world.party.members)
            detach(member);
        arrive(world, leader, area.arrival);
        gather_party(world);
    }
    world.camera.point.reset();
    snap_camera(world);
    for (const Entity entity : made) {
        const Place place = entity.has<Source>() ? entity.get<Source>().place : Place{world.map().path};
        try {
            start_entity(scripts, entity);
        } catch (const Error& error) {
            world.log.error(error.placed(place));
        }
    }
}

void Areas::play_music() {
    const Value& music = world.map().properties["music"];
    if (!music.is_string())
        return;
    const std::string path = music.as_string().empty() ? "" : path_beside(world.map().path, music.as_string());
    if (!path.empty() && !world.files.exists(path))
        return world.log.warn({world.map().path}, fmt::format("its music, {}, is not there", path));
    scripts.stage.sounds.music = path;
    scripts.stage.sounds.music_fade = 1;
}

void Areas::announce() {
    play_music();
    if (const std::string path = area_script_of(world.files, world.map().path); !path.empty()) {
        try {
            for (const auto& [key, hook] : run_area_script(scripts, path)) {
                if (is_function(hook))
                    script_listeners.push_back(scripts.hooks.listen(key.substr(3), hook, {}));
            }
        } catch (const Error& error) {
            world.log.error(error.placed({path}));
        }
    }
    scripts.hooks.send({}, "enter");
}

} // namespace wend
