#include <wend/script/values.hpp>

#include <wend/base/limits.hpp>
#include <wend/script/scripts.hpp>

namespace wend {

struct References::Held final : Value::Opaque {
    Held(std::shared_ptr<State> owner, lua_State* lua, int index)
        : state(std::move(owner)), address(lua_topointer(lua, index)), kind(luaL_typename(lua, index)) {
        lua_pushvalue(lua, index);
        reference = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    Held(const Held&) = delete;
    Held& operator=(const Held&) = delete;
    ~Held() override {
        state->held.erase(address);
        if (state->lua != nullptr && lua_checkstack(state->lua, 2) != 0)
            luaL_unref(state->lua, LUA_REGISTRYINDEX, reference);
    }
    [[nodiscard]] std::string_view type_name() const override { return kind; }

    std::shared_ptr<State> state;
    const void* address;
    std::string_view kind;
    int reference = LUA_NOREF;
};

namespace {

/// For copying an item of a table into Lua or out of it, in instructions.
constexpr std::size_t item_cost = 8;

/// Copies one value, within a budget: tables that share their parts could otherwise make an endless tree.
class Reader {
public:
    explicit Reader(lua_State* state) : lua(state) {}

    Value read(int index) {
        switch (lua_type(lua, index)) {
        case LUA_TNONE:
        case LUA_TNIL:
            return {};
        case LUA_TBOOLEAN:
            return lua_toboolean(lua, index) != 0;
        case LUA_TNUMBER:
            return lua_isinteger(lua, index) != 0 ? Value(std::int64_t{lua_tointeger(lua, index)})
                                                  : Value(lua_tonumber(lua, index));
        case LUA_TSTRING:
            return string_at(index);
        case LUA_TTABLE:
            return read_table(lua_absindex(lua, index));
        default:
            const std::optional<Entity> entity = Scripts::of(lua).handles.entity_at(lua, index);
            return entity && *entity ? to_value(*entity) : hold(index);
        }
    }

private:
    Value hold(int index) { return Scripts::of(lua).references.hold(lua, index); }

    std::string_view string_at(int index) {
        std::size_t length = 0;
        const char* text = lua_tolstring(lua, index, &length);
        return {text, length};
    }

    Value read_table(int index) {
        const StackGuard guard(lua);
        if (lua_getmetatable(lua, index) != 0)
            return hold(index);
        lua_Integer count = 0, names = 0, highest = 0;
        for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1), ++count) {
            const bool is_place = lua_isinteger(lua, -2) != 0 && lua_tointeger(lua, -2) > 0;
            names += lua_type(lua, -2) == LUA_TSTRING ? 1 : 0;
            highest = std::max(highest, is_place ? lua_tointeger(lua, -2) : LUA_MAXINTEGER);
        }
        Sandbox::spend_quietly(lua, item_cost * static_cast<std::size_t>(count));
        if (names != count && highest != count)
            return hold(index);
        if (++depth > limits::nesting || (entries += count) > most_entries)
            fail("a table holds itself, nests more than {} deep, or has over {} values", limits::nesting, most_entries);
        Value result = names == count ? read_fields(index) : read_list(index, count);
        --depth;
        return result;
    }

    Value read_fields(int index) {
        Value::Table fields;
        for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1))
            fields.emplace(string_at(-2), read(-1));
        return fields;
    }

    Value read_list(int index, lua_Integer count) {
        Value::List items;
        for (lua_Integer i = 1; i <= count; ++i, lua_pop(lua, 1)) {
            lua_rawgeti(lua, index, i);
            items.push_back(read(-1));
        }
        return items;
    }

    static constexpr lua_Integer most_entries = 2'000'000;
    lua_State* lua;
    int depth = 0;
    lua_Integer entries = 0;
};

} // namespace

Value References::hold(lua_State* lua, int index) {
    auto& known = state->held[lua_topointer(lua, index)];
    std::shared_ptr<const Value::Opaque> held = known.lock();
    if (!held)
        known = held = std::make_shared<Held>(state, lua, index);
    return held;
}

int References::place_of(const Value& held) {
    return static_cast<const Held*>(held.opaque())->reference;
}

Value read_value(lua_State* lua, int index) {
    return Reader(lua).read(index);
}

void push_value(lua_State* lua, const Value& value) {
    luaL_checkstack(lua, 4, nullptr);
    if (value.is_nil()) {
        lua_pushnil(lua);
    } else if (value.is_bool()) {
        lua_pushboolean(lua, value.as_bool() ? 1 : 0);
    } else if (value.is_integer()) {
        lua_pushinteger(lua, value.as_integer());
    } else if (value.is_number()) {
        lua_pushnumber(lua, value.as_number());
    } else if (value.is_string()) {
        lua_pushlstring(lua, value.as_string().data(), value.as_string().size());
    } else if (value.is_list()) {
        Sandbox::spend_quietly(lua, item_cost * value.as_list().size());
        lua_createtable(lua, static_cast<int>(value.as_list().size()), 0);
        lua_Integer place = 0;
        for (const Value& item : value.as_list()) {
            push_value(lua, item);
            lua_rawseti(lua, -2, ++place);
        }
    } else if (value.is_table()) {
        Sandbox::spend_quietly(lua, item_cost * value.as_table().size());
        lua_createtable(lua, 0, static_cast<int>(value.as_table().size()));
        for (const auto& [key, field] : value.as_table()) {
            lua_pushlstring(lua, key.data(), key.size());
            push_value(lua, field);
            lua_rawset(lua, -3);
        }
    } else if (const auto* held = dynamic_cast<const References::Held*>(value.opaque())) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, held->reference);
    } else {
        Scripts::of(lua).handles.push(lua, as_entity(value).value_or(Entity{}));
    }
}

bool is_function(const Value& value) {
    return value.opaque() != nullptr && value.opaque()->type_name() == "function";
}

StackGuard::StackGuard(lua_State* of_state)
    : lua(of_state), top(lua_gettop(lua)), exceptions(std::uncaught_exceptions()) {
    if (lua_checkstack(lua, LUA_MINSTACK) == 0)
        fail("stack overflow");
}

StackGuard::~StackGuard() {
    // A Lua error in flight has its message on top of the stack, and only the outermost frame has no catcher above it.
    lua_Debug frame;
    if (std::uncaught_exceptions() == exceptions || lua_getstack(lua, 0, &frame) == 0)
        lua_settop(lua, top);
}

} // namespace wend
