#include <wend/script/members.hpp>

#include <wend/script/values.hpp>

#include <bit>

namespace wend {

const EntityMember::Target* EntityMember::target_on(Entity entity) const {
    for (const Target& target : targets) {
        if (entity.holds(target.type->id))
            return &target;
    }
    return nullptr;
}

void Members::learn(lua_State* lua, const Schema& schema) {
    by_name.clear();
    for (const ComponentType& type : schema.components) {
        by_name[type.name] = {EntityMember::component, {{&type}}};
        for (const Field& field : type.fields) {
            if (!type.shortcuts)
                break;
            EntityMember& member = by_name[field.name];
            if (member.kind != EntityMember::shortcut)
                member = {EntityMember::shortcut};
            member.targets.push_back({&type, &field});
        }
    }
    for (const Field& field : schema.entity.fields)
        by_name[field.name] = {EntityMember::field, {{&schema.entity, &field}}};
    by_name["x"].kind = EntityMember::x;
    by_name["y"].kind = EntityMember::y;
    by_name["alive"].kind = EntityMember::alive;

    constexpr std::size_t longest_short_string = 40;
    slots.assign(std::bit_ceil(by_name.size() * 8), {});
    last = slots.size() - 1;
    const StackGuard guard(lua);
    lua_newtable(lua);
    for (lua_Integer count = 0; const auto& [name, member] : by_name) {
        if (name.size() > longest_short_string)
            fail("the name \"{}\" is longer than {} bytes", name, longest_short_string);
        push_text(lua, name);
        const void* address = lua_topointer(lua, -1);
        slots[place_of(address)] = {address, &member};
        lua_rawseti(lua, -2, ++count);
    }
    lua_rawsetp(lua, LUA_REGISTRYINDEX, this);
}

} // namespace wend
