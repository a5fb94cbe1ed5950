#include <wend/world/fields.hpp>

#include <wend/base/limits.hpp>
#include <wend/base/suggest.hpp>

namespace wend {
namespace {

struct EntityValue final : Value::Opaque {
    explicit EntityValue(Entity held) : entity(held) {}
    [[nodiscard]] std::string_view type_name() const override { return "entity"; }

    Entity entity;
};

void set_field(const ComponentType& type, World& world, Entity entity, const Field& field, const Value& value) {
    const std::string_view dot = type.name.empty() ? "" : ".";
    if (!field.set)
        fail("{}{}{} can only be read", type.name, dot, field.name);
    try {
        field.set(world, entity, value);
    } catch (const Error& error) {
        if (!error.place.file.empty())
            throw;
        const bool is_named = error.cause.starts_with(field.name + ' ') || error.cause.starts_with(field.name + '.');
        fail("{}{}{}{}", type.name, dot, is_named ? "" : field.name + ": ", error.cause);
    }
}

} // namespace

const Field* ComponentType::find(std::string_view field) const {
    const auto found =
        std::find_if(fields.begin(), fields.end(), [&](const Field& each) { return each.name == field; });
    return found == fields.end() ? nullptr : &*found;
}

const Field& ComponentType::field(std::string_view wanted) const {
    if (const Field* found = find(wanted))
        return *found;
    std::vector<std::string> names;
    names.reserve(fields.size());
    for (const Field& each : fields)
        names.push_back(each.name);
    fail_unknown(name + " field", wanted, names);
}

void ComponentType::apply(World& world, Entity entity, const Value& value) const {
    if (value.is_nil() || value.is_false()) {
        if (removing && entity.holds(id))
            removing(world, entity);
        return entity.remove(id);
    }
    const Value::Table none;
    const Value::Table& given = value.is_bool() ? none : value.as_table(name);
    add(world, entity);
    for (const auto& [key, each] : given)
        set_field(*this, world, entity, field(key), each);
    if (changed)
        changed(world, entity);
}

void ComponentType::set(World& world, Entity entity, const Field& target, const Value& value) const {
    set_field(*this, world, entity, target, value);
    if (changed)
        changed(world, entity);
}

const ComponentType* Schema::find(std::string_view component) const {
    for (const ComponentType& type : components) {
        if (type.name == component)
            return &type;
    }
    return nullptr;
}

Value to_value(Entity entity) {
    return entity ? Value(std::shared_ptr<const Value::Opaque>(std::make_shared<EntityValue>(entity))) : Value();
}

Value to_value(Vec2 vector) {
    return Value::Table{{"x", vector.x.to_double()}, {"y", vector.y.to_double()}};
}

std::optional<Entity> as_entity(const Value& value) {
    const auto* held = dynamic_cast<const EntityValue*>(value.opaque());
    return held != nullptr ? std::optional(held->entity) : std::nullopt;
}

Entity to_entity(const Value& value, std::string_view name) {
    if (value.is_nil() || value.is_false())
        return {};
    const std::optional<Entity> entity = as_entity(value);
    if (!entity || !*entity)
        value.fail_wanting(name, "a living entity");
    return *entity;
}

Fixed to_fixed(const Value& value, std::string_view name) {
    return Fixed::round(value.as_number(name, -limits::coordinate, limits::coordinate));
}

Vec2 to_vector(const Value& value, std::string_view name) {
    for (const auto& entry : value.as_table(name)) {
        if (entry.first != "x" && entry.first != "y")
            fail("{} has only x and y, not \"{}\"", name, entry.first);
    }
    const auto axis = [&](std::string_view key) {
        const Value& number = value[key];
        try {
            return number.is_nil() ? Fixed{} : to_fixed(number, key);
        } catch (const Error& error) {
            fail("{}.{}", name, error.cause);
        }
    };
    return {axis("x"), axis("y")};
}

Color to_color(const Value& value, std::string_view name) {
    const std::optional<Color> color = value.is_string() ? Color::parse(value.as_string()) : std::nullopt;
    if (!color)
        value.fail_wanting(name, "a colour such as \"#ff8800\" or \"#ff880080\"");
    return *color;
}

} // namespace wend
