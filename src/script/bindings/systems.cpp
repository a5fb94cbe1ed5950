#include <wend/script/bindings/bindings.hpp>

#include <wend/world/queries.hpp>

namespace wend {
namespace {

/// The upvalues of a system that has a schedule.
enum SystemUpvalue : std::uint8_t { update_function = 1, schedule_data };

/// When a system runs, and for whom.
struct Schedule {
    std::uint64_t identity = 0;
    ComponentMask with = 0;
    bool of_party = false;
    std::optional<std::uint32_t> touching; ///< Collision types.
    std::size_t period = 1, phase = 0;     ///< In ticks.
};

/// Calls the system's function for an entity, unless it must be touched and is not.
void take_turn(lua_State* lua, const Schedule& schedule, Entity entity) {
    Scripts& scripts = Scripts::of(lua);
    if (schedule.touching && bodies_on(scripts.world, entity, 1_px, schedule.touching).empty())
        return;
    lua_pushvalue(lua, lua_upvalueindex(update_function));
    scripts.handles.push(lua, entity);
    lua_call(lua, 1, 0);
}

int run_on_schedule(lua_State* lua) {
    World& world = Scripts::of(lua).world;
    auto& schedule = *static_cast<Schedule*>(lua_touserdata(lua, lua_upvalueindex(schedule_data)));
    schedule.phase = (schedule.phase + 1) % schedule.period;
    if (schedule.of_party) {
        // By rank, since the function may change the party.
        for (std::size_t rank = schedule.phase; rank < world.party.members.size(); rank += schedule.period)
            take_turn(lua, schedule, world.party.members[rank]);
    } else if (schedule.with != 0) {
        std::size_t place = 0;
        for (const Entity entity : world.entities.with(schedule.with)) {
            if (place == schedule.phase)
                take_turn(lua, schedule, entity);
            place = place + 1 == schedule.period ? 0 : place + 1;
        }
    } else if (schedule.phase == 0) {
        lua_pushvalue(lua, lua_upvalueindex(update_function));
        lua_call(lua, 0, 0);
    }
    return 0;
}

Schedule schedule_in(Scripts& scripts, const Value& options) {
    Schedule schedule{.identity = scripts.tasks.next_id(), .of_party = flag_in(options, "party")};
    const Value& with = options["with"];
    for (const Value& name : with.is_string() ? Value::List{with} : with.as_list("with"))
        schedule.with |= mask_of(component_named(scripts, name.as_string("each of with")));
    if (!options["touching"].is_nil())
        schedule.touching = scripts.world.collision_types.mask_of(options["touching"], "touching");
    schedule.period =
        static_cast<std::size_t>(std::max(ticks_in(options["every"].or_else(0).as_number("every", 0, 1e6)), 1));
    if (schedule.of_party && schedule.with != 0)
        fail("give `with` or `party`, not both");
    if (schedule.touching && !schedule.of_party && schedule.with == 0)
        fail("`touching` needs `with` or `party`, to say of whom");
    return schedule;
}

void add_system(Scripts& scripts, Call& call) {
    const Value options = call.options(2, {"while_paused", "every", "with", "party", "touching"});
    const Schedule schedule = schedule_in(scripts, options);
    lua_settop(call.lua, update_function);
    if (schedule.of_party || schedule.with != 0 || schedule.period > 1) {
        new (lua_newuserdatauv(call.lua, sizeof(Schedule), 0)) Schedule(schedule);
        lua_pushcclosure(call.lua, guarded<run_on_schedule>, schedule_data);
    }
    give_handle(call, scripts.hooks.add_system(call.value(1), flag_in(options, "while_paused")));
}

} // namespace

void bind_systems(Scripts& scripts) {
    scripts.api.function("wend.system(update: function, options?: SystemOptions): Handle",
                         "Runs a function each tick, after every `on_update`, in every area. It cannot wait.",
                         [&](Call& call) { add_system(scripts, call); });
}

} // namespace wend
