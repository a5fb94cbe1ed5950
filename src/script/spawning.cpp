#include <wend/script/spawning.hpp>

#include <wend/base/suggest.hpp>
#include <wend/script/scripts.hpp>

namespace wend {
namespace {

/// The state that a built entity will enter when it starts.
struct FirstState {
    std::string name;
};

struct Dying {};

/// A collider with whatever it leaves out filled in: the shape's box, or else a tile's, centred on the feet.
Value whole_collider(const World& world, Value collider, const std::optional<Box>& shape) {
    if (collider.is_false() || (collider.is_nil() && !shape))
        return collider;
    if (collider.is_nil())
        collider = Value::Table{{"type", "sprite"}};
    const Size tile = world.map().tile_size;
    const Box box = shape.value_or(Box::around({}, Vec2::pixels(tile.width, tile.height)));
    const auto fill = [&](std::string_view start, std::string_view length, Fixed shape_start, Fixed shape_length) {
        const Value given = collider[length];
        if (collider[start].is_nil())
            collider.set(start, given.is_number() ? -given.as_number() / 2 : shape_start.to_double());
        if (given.is_nil())
            collider.set(length, shape_length.to_double());
    };
    fill("x", "width", box.left, box.width());
    fill("y", "height", box.top, box.height());
    return collider;
}

void set_own_field(Scripts& scripts, Entity entity, const std::string& key, const Value& value) {
    lua_State* lua = scripts.lua();
    const StackGuard guard(lua);
    scripts.handles.push_own_table(lua, entity);
    push_value(lua, value);
    if (scripts.lua_components.contains(key))
        set_lua_component(scripts, lua, entity, key, lua_gettop(lua));
    else
        lua_setfield(lua, -2, key.c_str());
}

} // namespace

bool is_copied_per_entity(std::string_view key, const Value& value) {
    return (value.is_table() || value.is_list()) && key != "states";
}

void build_entity(Scripts& scripts, Entity entity, const std::shared_ptr<Prefab>& prefab, const Value& fields,
                  const std::optional<Box>& shape) {
    World& world = scripts.world;
    const Value data = fields.as_table("fields").empty() ? prefab->data : scripts.prefabs.overlay(prefab->data, fields);
    entity.ensure<Scripted>().prefab = prefab;

    for (const ComponentType& type : scripts.schema.components) {
        const Value value = type.name == "collider" ? whole_collider(world, data[type.name], shape) : data[type.name];
        if (!value.is_nil())
            type.apply(world, entity, value);
    }
    if (entity.has<Walker>() && !entity.has<Collider>())
        fail("a character needs a collider");

    for (const auto& [key, value] : data.as_table()) {
        if (key == "state") {
            entity.add(FirstState{value.is_false() ? "" : value.as_string("state")});
        } else if (const Field* field = scripts.schema.entity.find(key)) {
            scripts.schema.entity.set(world, entity, *field, value);
        } else if (!scripts.prefabs.is_built_in(key)) {
            if (is_copied_per_entity(key, value) || !fields[key].is_nil() || scripts.lua_components.contains(key))
                set_own_field(scripts, entity, key, value);
            scripts.hooks.notice(entity, key, value);
        }
    }
    auto& position = entity.get<Position>();
    position.previous = position.at;
    position.previous_height = position.height;
}

void start_entity(Scripts& scripts, Entity entity) {
    if (const auto* first = entity.find<FirstState>()) {
        const std::string name = first->name;
        entity.remove<FirstState>();
        if (!name.empty() && !entity.has<State>())
            set_state(scripts, entity, name);
    }
    if (!entity)
        return;
    const auto& scripted = entity.get<Scripted>();
    if (scripted.handle != LUA_NOREF || !scripted.prefab->data["on_spawn"].is_nil() ||
        scripts.hooks.has_listener("spawn"))
        scripts.hooks.send(entity, "spawn");
}

void destroy_by_script(Scripts& scripts, Entity entity) {
    if (!entity || entity.has<Dying>())
        return;
    if (scripts.world.party.members == std::vector{entity})
        fail("the last member of the party cannot be destroyed");
    entity.add<Dying>();
    // A hook that has spent its own entity for good must get to its end.
    const TaskOptions* task = scripts.tasks.options_of(scripts.tasks.current());
    if (task != nullptr && task->entity == entity && task->owner == Owner::entity && entity.has<Persistent>() &&
        entity.get<Persistent>().is_on)
        scripts.activities.take_stage({});
    scripts.hooks.send(entity, "destroy");
    scripts.world.destroy(entity);
}

ComponentId component_named(const Scripts& scripts, const std::string& name) {
    if (const ComponentType* type = scripts.schema.find(name))
        return type->id;
    if (const auto found = scripts.lua_components.find(name); found != scripts.lua_components.end())
        return found->second.id;
    std::vector<std::string> names = keys_of(scripts.lua_components);
    for (const ComponentType& type : scripts.schema.components)
        names.push_back(type.name);
    fail_unknown("component", name, names);
}

void declare_lua_component(Scripts& scripts, const std::string& name, const Value& defaults) {
    if (scripts.prefabs.is_built_in(name) || name == "states" || name.starts_with("on_"))
        fail("the engine uses the name \"{}\"", name);
    (void)defaults.as_table("defaults");
    if (const auto known = scripts.lua_components.find(name); known != scripts.lua_components.end()) {
        known->second.defaults = defaults;
        return;
    }
    scripts.lua_components[name] = {scripts.world.entities.new_tag(), defaults};

    // main.lua runs after the first area's entities were made, and some may have the field already.
    lua_State* lua = scripts.lua();
    for (const Entity entity : scripts.world.entities.all()) {
        const StackGuard guard(lua);
        scripts.handles.push_own_table(lua, entity);
        if (lua_getfield(lua, -1, name.c_str()) == LUA_TTABLE ||
            (lua_isboolean(lua, -1) && lua_toboolean(lua, -1) != 0))
            set_lua_component(scripts, lua, entity, name, lua_gettop(lua));
    }
}

void set_lua_component(Scripts& scripts, lua_State* lua, Entity entity, const std::string& name, int index) {
    const StackGuard guard(lua);
    const LuaComponent& component = scripts.lua_components.at(name);
    scripts.handles.push_own_table(lua, entity);
    if (lua_toboolean(lua, index) == 0) {
        entity.remove(component.id);
        lua_pushnil(lua);
    } else {
        if (lua_istable(lua, index))
            lua_pushvalue(lua, index);
        else if (lua_isboolean(lua, index))
            lua_newtable(lua);
        else
            read_value(lua, index).fail_wanting(name, "a table");
        for (const auto& [key, value] : component.defaults.as_table()) {
            push_value(lua, key);
            if (lua_rawget(lua, -2) == LUA_TNIL) {
                push_value(lua, key);
                push_value(lua, value);
                lua_rawset(lua, -4);
            }
            lua_pop(lua, 1);
        }
        entity.add_tag(component.id);
    }
    lua_setfield(lua, -2, name.c_str());
}

} // namespace wend
