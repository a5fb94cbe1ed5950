#include <wend/game/areas/areas.hpp>

#include <wend/base/path.hpp>
#include <wend/base/suggest.hpp>
#include <wend/game/areas/adoption.hpp>
#include <wend/game/areas/area_script.hpp>
#include <wend/game/progress/population.hpp>
#include <wend/game/progress/roster.hpp>
#include <wend/script/ledger/place.hpp>
#include <wend/world/placement.hpp>

#include <utility>

namespace wend {
namespace {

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
      settings(with_settings) {}

LoadedMap Areas::read(const std::string& path) {
    LoadedMap loaded = levels.load(path);
    if (!settings.all["adopt"].is_nil())
        adopt(scripts, settings.all["adopt"], loaded.map);
    return loaded;
}

PreparedArea Areas::prepare(const Destination& destination, bool afresh, const Value& switches) {
    if (destination.map == world.map().path && !afresh)
        return {nullptr, {}, find_arrival(world.map(), destination)};
    auto [map, neighbours] = read(destination.map);
    changes.prepare(map, switches, world.log);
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

void Areas::announce_leaving() {
    if (presence != Presence::here)
        return;
    presence = Presence::leaving;
    if (!hears_leaving)
        return scripts.hooks.send({}, "leave");
    const TaskId scene = scripts.activities.gather(
        {.kind = "interaction", .bars_saving = true, .is_scene = true, .takes_listeners = false});
    scripts.hooks.send({}, "leave", Arguments{scripts.lua()}, scene);
    scripts.activities.leave(scene);
}

void Areas::leave() {
    announce_leaving();
    if (std::exchange(presence, Presence::nowhere) == Presence::nowhere)
        return;
    for (const TaskId id : std::exchange(script_listeners, {}))
        scripts.tasks.cancel(id);
    hears_leaving = false;
    locals.reset();
    scripts.tasks.cancel_left_behind([&](Entity entity) { return entity && travels(world, entity); });
    scripts.ledger.leave_area();
    changes.of_visit = {};
}

std::vector<Entity> Areas::make_those_left_here() {
    Ledger& ledger = scripts.ledger;
    std::vector<Entity> made;
    const Value records = ledger.records;
    for (const auto& [id, record] : records.as_table()) {
        if (record["in"] != world.map().path)
            continue;
        try {
            // Only the script that spawned it has its functions, and that runs again.
            if (!record["has_functions"].is_nil() && !record["role"].is_nil()) {
                ledger.await(id, record);
                continue;
            }
            ledger.offer(id, record);
            if (!ledger.find(id) && record["map"] != world.map().path)
                made.push_back(make_again(scripts, settings, *this, id, record));
            if (const Entity entity = ledger.find(id); entity && !travels(world, entity))
                put_in_place(world, entity, record["place"], ledger.finder());
        } catch (const Error& error) {
            world.log.error(error.placed({world.map().path}));
        }
    }
    return made;
}

void Areas::enter(PreparedArea area) {
    std::vector<Entity> made;
    const bool is_new = area.terrain != nullptr;
    if (is_new) {
        leave();
        presence = Presence::here;
        world.terrain = std::move(area.terrain);
        touching = std::move(area.neighbours);
        on_new_map();
        levels.visit(world.map().path, settings.cached_levels);
        scripts.ledger.is_setting_up = true;
        luck_of_entities = world.random.state;
        made = populate(scripts);
        const std::vector<Entity> visitors = make_those_left_here();
        made.insert(made.end(), visitors.begin(), visitors.end());
    }
    if (const Entity leader = world.leader()) {
        for (const Entity member : world.party.members)
            detach(member);
        arrive(world, leader, area.arrival);
        gather_party(world);
        if (is_new) {
            entered = world.map().path;
            entrance = {leader.get<Position>().at, floor_of(leader)};
        }
    }
    world.camera.point.reset();
    snap_camera(world);
    for (const Entity entity : made)
        start(entity);
}

void Areas::start(Entity entity) {
    const Place place = entity.has<Source>() ? entity.get<Source>().place : Place{world.map().path};
    try {
        scripts.ledger.start(entity);
    } catch (const Error& error) {
        world.log.error(error.placed(place));
    }
}

std::optional<std::string> Areas::own_music() const {
    const Value& music = world.map().properties["music"];
    if (!music.is_string())
        return std::nullopt;
    return music.as_string().empty() ? "" : path_beside(world.map().path, music.as_string());
}

void Areas::announce(bool resumes) {
    luck_of_script = world.random.state;
    if (const auto piece = own_music(); piece && !piece->empty() && !world.files.exists(*piece)) {
        world.log.warn({world.map().path}, fmt::format("its music, {}, is not there", *piece));
    } else if (piece) {
        scripts.stage.sounds.music = *piece;
        scripts.stage.sounds.music_fade = 1;
    }
    if (const std::string path = area_script_of(world.files, world.map().path); !path.empty()) {
        try {
            locals.emplace(scripts);
            const Value::Table hooks = run_area_script(scripts, path);
            locals->take(path, hooks);
            hears_leaving = hooks.contains("on_leave");
            for (const auto& [key, hook] : hooks) {
                if (is_function(hook))
                    script_listeners.push_back(scripts.hooks.listen(key.substr(3), hook, Owner::area));
            }
        } catch (const Error& error) {
            world.log.error(error.placed({path}));
        }
    }
    before_enter();
    if (resumes)
        scripts.hooks.send({}, "enter", {true});
    else
        scripts.hooks.send({}, "enter");
    scripts.ledger.is_setting_up = false;
}

} // namespace wend
