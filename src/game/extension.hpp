#pragma once

// Wend's whole C++ interface, which a project includes as <wend/extension.hpp>. It adds to the Lua API, and reaches the
// rest of the engine through that API. docs/extending.md is its guide.

#include <any>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace wend::extension {

class Value;
struct Host;

/// A handle, like a script's. It may outlive its entity, but not its Game.
class Entity {
public:
    [[nodiscard]] bool alive() const;
    /// A field, by the name that a script uses: "x", "velocity.y", "collider.solid". Nil where a part is absent.
    [[nodiscard]] Value get(std::string_view field) const;
    void set(std::string_view field, const Value& value) const;
    /// Calls a method that does not wait, such as "move", and gives its first result.
    Value call(std::string_view method, const std::vector<Value>& arguments) const;

    bool operator==(const Entity&) const = default;

private:
    friend struct Host;
    Entity(Host* of_host, std::uint32_t in_slot, std::uint64_t number) : host(of_host), slot(in_slot), serial(number) {}

    Host* host;
    std::uint32_t slot;
    std::uint64_t serial;
};

/// A copy of a Lua value: nil, a boolean, a number, a string, an entity, or a table of these.
class Value {
public:
    using List = std::vector<Value>;
    struct Field;
    using Table = std::vector<Field>;

    Value();
    Value(bool flag);
    Value(double number);
    template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
    Value(Integer number) : data(static_cast<std::int64_t>(number)) {}
    Value(std::string text);
    Value(const char* text);
    Value(Entity entity);
    Value(List items);
    Value(Table fields);
    Value(const void*) = delete;

    [[nodiscard]] bool is_nil() const { return data.index() == 0; }

    // Each of these throws for a value of another kind.

    [[nodiscard]] bool as_bool() const;
    [[nodiscard]] std::int64_t as_integer() const;
    [[nodiscard]] double as_number() const;
    [[nodiscard]] std::string as_string() const;
    [[nodiscard]] Entity as_entity() const;
    [[nodiscard]] List as_list() const;
    /// In the order of the keys.
    [[nodiscard]] Table as_table() const;
    /// A table's field. Nil where it is absent, or this is no table.
    [[nodiscard]] Value operator[](std::string_view key) const;

private:
    friend struct Host;
    std::variant<std::monostate, bool, std::int64_t, double, std::string, Entity, std::shared_ptr<const List>,
                 std::shared_ptr<const Table>>
        data;
};

struct Value::Field {
    std::string key;
    Value value;
};

/// What Component is made of. It is no part of the interface.
namespace detail {

struct Store;
using Member = std::variant<bool*, int*, double*, std::string*>;

struct Field {
    std::string name, description;
    double least, most;
    std::function<Member(std::any&)> reach;
};

Store& add_store(Host& host, std::string_view name, std::string_view description, std::any fresh,
                 const std::vector<Field>& fields);
[[nodiscard]] std::any* find(Store& store, Entity entity);
void each(Store& store, const std::function<void(Entity, std::any&)>& visit);

} // namespace detail

/// A member of a component that prefabs, maps and scripts can read and set: a bool, int, double or std::string. Its
/// default is the member's own. A number outside `least` to `most` is refused.
template <class T>
struct Field : detail::Field {
    template <class Type>
    Field(std::string field_name, Type T::*member, std::string about, double from = std::numeric_limits<int>::min(),
          double to = std::numeric_limits<int>::max())
        : detail::Field{std::move(field_name), std::move(about), from, to,
                        [member](std::any& held) -> detail::Member { return &(std::any_cast<T&>(held).*member); }} {}
};

/// Reaches the values of one component. Copy it into the systems and functions that need it.
template <class T>
class Component {
public:
    /// Null unless the entity is alive and has it, enabled. The pointer is good while the entity has it.
    [[nodiscard]] T* find(Entity entity) const { return std::any_cast<T>(detail::find(*store, entity)); }
    /// Visits the awake entities that have it enabled, oldest first. A visit may make and destroy entities.
    void each(const std::function<void(Entity, T&)>& visit) const {
        detail::each(*store, [&](Entity entity, std::any& held) { visit(entity, std::any_cast<T&>(held)); });
    }

private:
    friend class Game;
    explicit Component(detail::Store& of_store) : store(&of_store) {}

    detail::Store* store;
};

/// A handle to one game, from its start or load until the next. Copy it into the systems and functions that need it.
class Game {
public:
    // These three may be called only within `extend`.

    /// Adds a component, which prefabs and scripts then name like a built-in one.
    template <class T>
    Component<T> component(std::string_view name, std::string_view description, const std::vector<Field<T>>& fields) {
        return Component<T>(detail::add_store(*host, name, description, T{}, {fields.begin(), fields.end()}));
    }
    /// Runs in each tick that is not paused: after the scripts, and before anything moves. What it throws is logged.
    void system(std::function<void()> run);
    /// Adds a Lua function, such as "wend.dice.roll(sides: integer): integer", or a method, "Entity:launch()". The
    /// arguments are checked against the signature; there is one for each parameter, with `self` first. What it
    /// throws becomes a Lua error.
    void function(std::string_view signature, std::string_view description,
                  std::function<Value(const std::vector<Value>&)> body);

    /// A global, such as "wend.party.leader". Nil where a part is absent.
    [[nodiscard]] Value get(std::string_view name) const;
    void set(std::string_view name, const Value& value) const;
    /// Calls a function that does not wait, such as "wend.spawn" or "math.random", and gives its first result.
    Value call(std::string_view name, const std::vector<Value>& arguments) const;

private:
    friend struct Host;
    explicit Game(Host& of_host) : host(&of_host) {}

    Host* host;
};

/// The project defines this. It is called before any script runs, for each game that any command starts, loads or
/// inspects, and perhaps on several threads at once: keep state in components and captures, never in globals.
void extend(Game game);

} // namespace wend::extension
