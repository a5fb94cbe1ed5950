#include <wend/game/saving.hpp>

#include <wend/base/path.hpp>
#include <wend/game/renamed_maps.hpp>
#include <wend/game/roster.hpp>
#include <wend/game/save_data.hpp>
#include <wend/game/slots.hpp>
#include <wend/world/footing.hpp>
#include <wend/world/placement.hpp>

#include <climits>
#include <utility>

namespace wend {
namespace {

void push_saved(lua_State* lua) {
    Api::push_table(lua, "wend");
    lua_pushliteral(lua, "saved");
    lua_rawget(lua, -2);
}

/// Where a load should put the leader: at the end of a warp that has begun, and never in the air or over a pit.
void record_place(Play& play, SaveFile& save) {
    const Entity leader = play.world.leader();
    const auto& position = leader.get<Position>();
    const Map* map = &play.world.map();
    Arrival place{position.at, position.floor};
    if (const PreparedArea* target = play.transition.destination()) {
        map = target->terrain ? &target->terrain->map() : map;
        place = target->arrival;
    } else if (const auto* footing = leader.find<Footing>(); footing != nullptr && footing->knows_safe_place) {
        const bool is_over_danger = !play.world.terrain->is_safe(box_of(leader), position.floor);
        if (leader.has<Jump>() || (is_over_danger && !leader.has<Flying>()))
            place = {footing->safe_place, footing->safe_floor};
    }
    save.map = map->path;
    save.area_name = map->properties["name"].is_string() ? map->properties["name"].as_string() : "";
    save.at = place.at;
    save.floor = place.floor;
    save.facing = place.facing.value_or(position.facing);
}

void record_data(lua_State* lua, SaveFile& save) {
    const StackGuard guard(lua);
    SaveEncoder encoder(lua);
    push_saved(lua);
    save.saved = encoder.encode("wend.saved");

    std::set<std::string> names;
    Api::push_table(lua, "stores");
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
        names.insert(read_value(lua, -2).as_string());
    save.stores = Value::Table{};
    for (const std::string& name : names) {
        Scripts::push_store(lua, name);
        save.stores.set(name, encoder.encode(fmt::format("wend.store(\"{}\")", name)));
        lua_pop(lua, 1);
    }
}

SaveFile record(Play& play) {
    if (!play.world.leader())
        fail("the party has nobody in it");
    SaveFile save{.game_version = save_version(play.settings),
                  .ticks_played = play.ticks_played,
                  .random = play.world.random.state};
    record_place(play, save);
    save.party = record_party(play.world);
    record_data(play.scripts.lua(), save);
    play.areas.note_places();
    save.entities = only_data(play.areas.persistence.entities);
    save.areas = play.areas.persistence.areas;
    save.renamed = keys_of(play.settings.all["renamed_maps"].as_table("renamed_maps"));
    return save;
}

/// Decodes a save's data into the two tables on top of the stack, for `wend.saved` and for the stores, and pops the
/// second. Throws an Error where it is damaged, or a store holds what its module never would.
void decode_data(Scripts& scripts, const SaveFile& save) {
    lua_State* lua = scripts.lua();
    for (const auto& [name, store] : save.stores.as_table()) {
        luaL_getsubtable(lua, -1, name.c_str());
        decode_into(lua, store);
        lua_pop(lua, 1);
    }
    scripts.sandbox.require("wend.stores");
    lua_getfield(lua, -1, "check");
    lua_pushvalue(lua, -3);
    scripts.sandbox.call(1, 0);
    lua_pop(lua, 2);
    decode_into(lua, save.saved);
}

/// Whether `restore_data` would take it.
bool has_sound_data(Scripts& scripts, const SaveFile& save) {
    const StackGuard guard(scripts.lua());
    try {
        lua_newtable(scripts.lua());
        lua_newtable(scripts.lua());
        decode_data(scripts, save);
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// Puts the scripts' data in place, and gives `wend.saved`.
Value restore_data(Scripts& scripts, const SaveFile& save) {
    lua_State* lua = scripts.lua();
    const StackGuard guard(lua);
    try {
        Api::push_table(lua, "wend.saved");
        Api::push_table(lua, "stores");
        decode_data(scripts, save);
    } catch (const Error& error) {
        fail("this save is damaged: {}", error.cause);
    }
    return scripts.references.hold(lua, -1);
}

} // namespace

int save_version(const Settings& settings) {
    return settings.all["save_version"].or_else(1).as_int("save_version", 0, INT_MAX);
}

void write_requested_saves(Play& play) {
    for (const Requests::Save& request : std::exchange(play.requests.saves, {})) {
        play.scripts.hooks.send({}, "before_save", {request.slot});
        bool is_written = false;
        try {
            write_slot(*play.start.storage, request.slot, record(play), play.world.log,
                       [&](const SaveFile& old) { return has_sound_data(play.scripts, old); });
            is_written = true;
        } catch (const Error& error) {
            play.world.log.error({request.asked_at, fmt::format("cannot save \"{}\": {}", request.slot, error.what())});
        }
        play.scripts.hooks.send({}, "after_save", {request.slot, is_written});
    }
}

Destination restore_save(Play& play, SaveFile save) {
    follow_renames(save, play.settings.all["renamed_maps"]);
    play.world.random = {save.random};
    play.ticks_played = save.ticks_played;
    play.areas.persistence = {save.entities, save.areas};
    const Value saved = restore_data(play.scripts, save);

    Destination place{.map = normal_path(save.map), .at = save.at, .floor = save.floor, .facing = save.facing};
    const Value& migrate = play.settings.all["migrate"];
    if (save.game_version < save_version(play.settings) && !migrate.is_nil()) {
        if (const Value moved = play.scripts.call(migrate, {saved, save.game_version, place.map}); !moved.is_nil())
            place = destination_in(moved["map"].as_string("the `map` of what `migrate` returns"), moved["at"]);
    }
    make_saved_party(play.scripts, play.settings, save.party);
    return place;
}

void find_footing(World& world) {
    const Entity leader = world.leader();
    if (leader && leader.has<Footing>() && !is_airborne(leader) &&
        !world.terrain->is_safe(box_of(leader), floor_of(leader))) {
        return_to_safety(world, leader);
        gather_party(world);
    }
}

} // namespace wend
