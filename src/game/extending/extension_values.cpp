#include <wend/game/extending/extension_host.hpp>

namespace wend::extension {

Value::Value() = default;
Value::Value(bool flag) : data(flag) {}
Value::Value(double number) : data(number) {}
Value::Value(std::string text) : data(std::move(text)) {}
Value::Value(const char* text) : data(std::string(text)) {}
Value::Value(Entity entity) : data(entity) {}
Value::Value(List items) : data(std::make_shared<const List>(std::move(items))) {}

Value::Value(Table fields) {
    std::stable_sort(fields.begin(), fields.end(), [](const Field& a, const Field& b) { return a.key < b.key; });
    data = std::make_shared<const Table>(std::move(fields));
}

bool Value::as_bool() const {
    return Host::inward(*this).as_bool("the value");
}

std::int64_t Value::as_integer() const {
    return Host::inward(*this).as_integer("the value");
}

double Value::as_number() const {
    return Host::inward(*this).as_number("the value");
}

std::string Value::as_string() const {
    return Host::inward(*this).as_string("the value");
}

Entity Value::as_entity() const {
    if (!std::holds_alternative<Entity>(data))
        Host::inward(*this).fail_wanting("the value", "an entity");
    return std::get<Entity>(data);
}

Value::List Value::as_list() const {
    if (const auto* items = std::get_if<std::shared_ptr<const List>>(&data))
        return **items;
    (void)Host::inward(*this).as_list("the value"); // Throws, unless it is nil or empty.
    return {};
}

Value::Table Value::as_table() const {
    if (const auto* fields = std::get_if<std::shared_ptr<const Table>>(&data))
        return **fields;
    (void)Host::inward(*this).as_table("the value");
    return {};
}

Value Value::operator[](std::string_view key) const {
    if (const auto* fields = std::get_if<std::shared_ptr<const Table>>(&data)) {
        for (const Field& field : **fields) {
            if (field.key == key)
                return field.value;
        }
    }
    return {};
}

wend::Entity Host::entity_of(Entity handle) {
    const wend::Entity tenant = handle.host->play.world.entities.at(handle.slot);
    // A free slot has a generation too, but no position.
    return tenant.holds(component_id<Position>) && tenant.serial() == handle.serial ? tenant : wend::Entity{};
}

Value Host::outward(const wend::Value& value) {
    if (value.is_bool())
        return value.as_bool();
    if (value.is_number())
        return value.is_integer() ? Value(value.as_integer()) : Value(value.as_number());
    if (value.is_string())
        return value.as_string();
    if (value.is_list()) {
        Value::List items;
        for (const wend::Value& item : value.as_list())
            items.push_back(outward(item));
        return items;
    }
    if (value.is_table()) {
        Value::Table fields;
        for (const auto& [key, field] : value.as_table())
            fields.push_back({key, outward(field)});
        return fields;
    }
    if (const std::optional<wend::Entity> entity = wend::as_entity(value))
        return *entity ? Value(handle(*entity)) : Value();
    if (!value.is_nil())
        fail("C++ cannot take {}, only plain data and entities", value.describe());
    return {};
}

wend::Value Host::inward(const Value& value) {
    const auto convert = []<class Held>(const Held& held) {
        wend::Value converted;
        if constexpr (std::is_same_v<Held, Entity>) {
            converted = to_value(entity_of(held));
        } else if constexpr (std::is_same_v<Held, std::shared_ptr<const Value::List>>) {
            converted = wend::Value::List{};
            for (const Value& item : *held)
                converted.push(inward(item));
        } else if constexpr (std::is_same_v<Held, std::shared_ptr<const Value::Table>>) {
            converted = wend::Value::Table{};
            for (const auto& [key, field] : *held)
                converted.set(key, inward(field));
        } else if constexpr (!std::is_same_v<Held, std::monostate>) {
            converted = held;
        }
        return converted;
    };
    return std::visit(convert, value.data);
}

} // namespace wend::extension
