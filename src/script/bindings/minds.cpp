#include <wend/script/bindings/bindings.hpp>

#include <wend/world/placement.hpp>
#include <wend/world/queries.hpp>

namespace wend {
namespace {

/// The upvalues of the system that `wend._minds` makes.
enum Kept : std::uint8_t { think_function = 1, touch_function, schedule_data };

struct Schedule {
    ComponentMask thinkers = 0;
    std::uint32_t foes = 0; ///< Collision types.
    int period = 1;
    int phase = 0;
    int wary = 0;        ///< The rounds for which the party goes on thinking, now that no enemy is awake.
    bool is_busy = true; ///< `think` asked to be called again.
};

bool is_any_foe_awake(World& world, std::uint32_t foes) {
    for (const Entity body : world.with<Collider>()) {
        if ((types_of(body) & foes) != 0 && !is_in_party(world, body))
            return true;
    }
    return false;
}

/// Calls `think` with every so many of the thinkers, the next ones each tick.
void let_think(lua_State* lua, Scripts& scripts, Schedule& schedule) {
    schedule.phase = (schedule.phase + 1) % schedule.period;
    World& world = scripts.world;
    if (schedule.phase == 1)
        schedule.wary = is_any_foe_awake(world, schedule.foes) ? 2 : std::max(schedule.wary - 1, 0);
    lua_pushvalue(lua, lua_upvalueindex(think_function));
    const int top = lua_gettop(lua);
    lua_Integer due = 0;
    int skipped = schedule.phase;
    for (const Entity entity : world.entities.with(schedule.thinkers)) {
        if (skipped-- > 0)
            continue;
        skipped = schedule.period - 1;
        if (schedule.wary == 0 && (entity == world.leader() || entity.has<Follower>()))
            continue;
        if (due == 0)
            lua_newtable(lua);
        scripts.handles.push(lua, entity);
        lua_rawseti(lua, top + 1, ++due);
    }
    if (due == 0 && !schedule.is_busy)
        return;
    lua_call(lua, due > 0 ? 1 : 0, 1);
    schedule.is_busy = lua_toboolean(lua, -1) != 0;
}

bool is_party_touched(World& world, std::uint32_t foes) {
    for (const Entity member : world.party.members) {
        const Filter filter{.type = foes, .floor = floor_of(member), .except = member};
        for (const Entity body : bodies_in(world, box_of(member).grown(1_px), filter)) {
            if (!is_in_party(world, body))
                return true;
        }
    }
    return false;
}

int serve_minds(lua_State* lua) {
    Scripts& scripts = Scripts::of(lua);
    auto& schedule = *static_cast<Schedule*>(lua_touserdata(lua, lua_upvalueindex(schedule_data)));
    let_think(lua, scripts, schedule);
    if (is_party_touched(scripts.world, schedule.foes)) {
        lua_pushvalue(lua, lua_upvalueindex(touch_function));
        lua_call(lua, 0, 0);
    }
    return 0;
}

} // namespace

void bind_minds(Scripts& scripts) {
    scripts.api.function(
        "wend._minds(think: function, touch: function, ticks: integer): function",
        "Makes a system that runs no Lua in a quiet tick. `think` gets a list of the walkers with `ai` whose turn has "
        "come, once in so many ticks, and returns true to be called next tick even with none. `touch` is called while "
        "an enemy touches the party.",
        [&](Call& call) {
            const auto ai = scripts.lua_components.find("ai");
            if (ai == scripts.lua_components.end())
                fail("the component \"ai\" has not been declared");
            const Schedule schedule{.thinkers = mask_of(ai->second.id) | mask_of(component_id<Walker>),
                                    .foes = scripts.world.collision_types.mask_of("enemy", "type"),
                                    .period = std::max(call.integer(3), 2)};
            lua_settop(call.lua, touch_function);
            new (lua_newuserdatauv(call.lua, sizeof(Schedule), 0)) Schedule(schedule);
            lua_pushcclosure(call.lua, guarded<serve_minds>, schedule_data);
            call.give_top();
        });
}

} // namespace wend
