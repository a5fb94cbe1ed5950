#include <wend/world/field_binding.hpp>

#include <wend/world/placement.hpp>
#include <wend/world/sleep.hpp>

namespace wend {
namespace {

Field axis(const char* name, Fixed Vec2::*member, const char* description) {
    return {name, "number", description,
            [=](World&, Entity entity) { return Value((entity.get<Position>().at.*member).to_double()); },
            [=](World& world, Entity entity, const Value& value) {
                Vec2 to = entity.get<Position>().at;
                to.*member = to_fixed(value, name);
                teleport(world, entity, to);
            }};
}

template <class Tag>
Field flag(const char* name, const char* description) {
    return {name, "boolean", description, [](World&, Entity entity) { return Value(entity.has<Tag>()); },
            [=](World& world, Entity entity, const Value& value) {
                if (!value.is_nil() && value.as_bool(name))
                    entity.ensure<Tag>();
                else
                    entity.remove<Tag>();
                wake(world, entity);
            }};
}

Field name_field() {
    return {"name", "string", "What `wend.find` knows it by; \"\" for none.",
            [](World&, Entity entity) { return Value(name_of(entity)); },
            [](World& world, Entity entity, const Value& value) {
                world.rename(entity, Codec<std::string>::read(value, "name", {}));
            }};
}

Field parent_field() {
    return {"parent", "Entity?", "What it moves with. Setting it keeps the entity where it is.",
            [](World&, Entity entity) { return to_value(parent_of(entity)); },
            [](World& world, Entity entity, const Value& value) {
                if (const Entity parent = to_entity(value, "parent"))
                    attach(entity, parent, false);
                else
                    detach(entity);
                wake(world, entity);
            }};
}

Value children_value(World&, Entity entity) {
    Value::List list;
    for (const Entity child : children_of(entity))
        list.push_back(to_value(child));
    return list;
}

Value box_value(World&, Entity entity) {
    const Box box = box_of(entity);
    Value value = to_value(box.corner());
    value.set("width", box.width().to_double());
    value.set("height", box.height().to_double());
    return value;
}

Value ground_of(World& world, Entity entity) {
    const auto* footing = entity.find<Footing>();
    return footing != nullptr && footing->ground ? Value(world.grounds[*footing->ground].name) : Value();
}

Value route_status(World&, Entity entity) {
    constexpr std::array names = {"walking", "arrived", "blocked"};
    return entity.has<Route>() ? Value(names[static_cast<std::size_t>(entity.get<Route>().status)]) : Value();
}

} // namespace

std::vector<Field> entity_fields() {
    return {
        name_field(),
        passing(axis("x", &Vec2::x, "Where its feet are, in pixels from the left. Setting it teleports.")),
        passing(axis("y", &Vec2::y, "Where its feet are, in pixels from the top. Setting it teleports.")),
        passing(field("z", &Position::height, "How high it is drawn above the floor.")),
        passing(
            {"floor", "integer", "The floor that it is on.",
             [](World&, Entity entity) { return Value(floor_of(entity)); },
             [](World&, Entity entity, const Value& value) { set_floor(entity, value.as_int("floor", -128, 127)); }}),
        passing(field("facing", &Position::facing, "The way that it looks.")),
        passing({"velocity", "Vector", "Pixels a second, on top of any walking. Reading gives a copy: set it whole.",
                 [](World&, Entity entity) {
                     return to_value(entity.holds(component_id<Motion>) ? entity.get<Motion>().velocity : Vec2{});
                 },
                 [](World&, Entity entity, const Value& value) {
                     entity.ensure<Motion>().velocity = to_vector(value, "velocity");
                 }}),
        passing(parent_field()),
        flag<Flying>("flying", "Pits and other grounds do not touch it, nor its children."),
        flag<AlwaysActive>("always_active", "It never sleeps."),
        {"children", "Entity[]", "What moves with it.", children_value},
        {"box", "Box", "Its collider, in the map.", box_value},
        {"ground", "string?", "The last ground that was under all of it.", ground_of},
        {"airborne", "boolean", "It or a parent flies or is in a jump.",
         [](World&, Entity entity) { return Value(is_airborne(entity)); }},
        {"jumping", "boolean", "It is in a jump.", [](World&, Entity entity) { return Value(entity.has<Jump>()); }},
        {"awake", "boolean", "It is being updated.", [](World&, Entity entity) { return Value(entity.awake()); }},
        {"route", R"("walking"|"arrived"|"blocked"|nil)", "How its last `head_for` is going.", route_status},
    };
}

} // namespace wend
