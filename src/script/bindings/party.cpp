#include <wend/script/bindings/bindings.hpp>

namespace wend {

void bind_party(Scripts& scripts) {
    Api& api = scripts.api;
    World& world = scripts.world;
    api.property(
        "wend.party.leader: Entity", "Whom the player steers. Setting it makes that character lead, member or not.",
        [&] { return to_value(world.leader()); },
        [&](const Value& value) {
            if (!as_entity(value))
                value.fail_wanting("", "a living entity");
            lead_party(world, to_entity(value, ""));
            scripts.hooks.send(world.leader(), "_joins");
        });
    api.property("wend.party.members: Entity[]", "A copy of the line, the leader first.", [&] {
        Value::List members;
        for (const Entity member : world.party.members)
            members.push_back(to_value(member));
        return Value(std::move(members));
    });
    api.property(
        "wend.party.spacing: number", "The pixels between one member and the next; 16 at first.",
        [&] { return Value(world.party.spacing.to_double()); },
        [&](const Value& value) { world.party.spacing = Fixed::round(value.as_number("", 0, 256)); });
    api.function("wend.party.add(character: Entity)", "Adds any character to the end of the line.", [&](Call& call) {
        join_party(world, call.entity(1));
        scripts.hooks.send(call.entity(1), "_joins");
    });
    api.function("wend.party.remove(character: Entity)",
                 "Takes a member out, and leaves it where it stands. If it led, the next one does.", [&](Call& call) {
                     if (world.party.members.size() == 1 && call.entity(1) == world.leader())
                         fail("the last member cannot leave the party");
                     drop_from_party(world, call.entity(1));
                 });
    api.function("wend.party.has(entity: Entity): boolean", "Whether it is a member.", [&](Call& call) {
        call.give(is_in_party(world, scripts.handles.entity_at(call.lua, 1).value_or(Entity{})));
    });
}

} // namespace wend
