#pragma once

#include <wend/base/limits.hpp>
#include <wend/world/fields.hpp>

// Declares a field from a pointer to a component's member: `field("solid", &Collider::solid, "Blocks others.")`.

namespace wend {

/// The numbers that a field takes.
struct Range {
    double least = -limits::coordinate, most = limits::coordinate;
};

inline constexpr Range not_negative{0, limits::coordinate};

/// How a C++ type is written in a Value.
template <class T>
struct Codec;

template <>
struct Codec<bool> {
    static std::string type() { return "boolean"; }
    static Value write(bool flag) { return flag; }
    static bool read(const Value& value, std::string_view name, Range) { return value.as_bool(name); }
};

template <>
struct Codec<int> {
    static std::string type() { return "integer"; }
    static Value write(int number) { return number; }
    static int read(const Value& value, std::string_view name, Range range) {
        return value.as_int(name, static_cast<int>(range.least), static_cast<int>(range.most));
    }
};

template <>
struct Codec<double> {
    static std::string type() { return "number"; }
    static Value write(double number) { return number; }
    static double read(const Value& value, std::string_view name, Range range) {
        return value.as_number(name, range.least, range.most);
    }
};

template <>
struct Codec<Fixed> {
    static std::string type() { return "number"; }
    static Value write(Fixed number) { return number.to_double(); }
    static Fixed read(const Value& value, std::string_view name, Range range) {
        return Fixed::round(value.as_number(name, range.least, range.most));
    }
};

template <>
struct Codec<Vec2> {
    static std::string type() { return "Vector"; }
    static Value write(Vec2 vector) { return to_value(vector); }
    static Vec2 read(const Value& value, std::string_view name, Range) { return to_vector(value, name); }
};

template <>
struct Codec<std::string> {
    static std::string type() { return "string"; }
    static Value write(const std::string& text) { return text; }
    static std::string read(const Value& value, std::string_view name, Range) {
        return value.is_nil() || value.is_false() ? "" : value.as_string(name);
    }
};

template <>
struct Codec<Color> {
    static std::string type() { return "Color"; }
    static Value write(Color color) { return color.to_string(); }
    static Color read(const Value& value, std::string_view name, Range) { return to_color(value, name); }
};

template <>
struct Codec<Direction> {
    static std::string type() { return "Direction"; }
    static Value write(Direction direction) { return name_of(direction); }
    static Direction read(const Value& value, std::string_view name, Range) {
        return direction_named(value.as_string(name));
    }
};

/// Nil, false and the empty string that Tiled writes for an unset property all mean none.
template <class T>
struct Codec<std::optional<T>> {
    static std::string type() { return Codec<T>::type() + '?'; }
    static Value write(const std::optional<T>& held) { return held ? Codec<T>::write(*held) : Value(); }
    static std::optional<T> read(const Value& value, std::string_view name, Range range) {
        if (value.is_nil() || value.is_false() || value == Value(""))
            return std::nullopt;
        return Codec<T>::read(value, name, range);
    }
};

/// A field for whatever `reach(Entity)` returns a reference to.
template <class Reach>
Field field_at(const char* name, Reach reach, const char* description, Range range = {}) {
    using Type = Codec<std::remove_cvref_t<decltype(reach(Entity{}))>>;
    return {name, Type::type(), description, [=](World&, Entity entity) { return Type::write(reach(entity)); },
            [=](World&, Entity entity, const Value& value) { reach(entity) = Type::read(value, name, range); }};
}

template <class Component, class T>
Field field(const char* name, T Component::*member, const char* description, Range range = {}) {
    return field_at(
        name, [member](Entity entity) -> T& { return entity.get<Component>().*member; }, description, range);
}

[[nodiscard]] inline Field read_only(Field field) {
    field.set = nullptr;
    return field;
}

[[nodiscard]] inline Field passing(Field field) {
    field.lasts = false;
    return field;
}

template <class Component>
ComponentType component(const char* name, const char* description, std::vector<Field> fields, bool shortcuts = false) {
    return {
        name,      description,      component_id<Component>, [](World&, Entity entity) { entity.ensure<Component>(); },
        shortcuts, std::move(fields)};
}

[[nodiscard]] std::vector<Field> entity_fields();
[[nodiscard]] ComponentType sprite_component();

} // namespace wend
