#include <wend/script/schema/arguments.hpp>

#include <wend/base/suggest.hpp>
#include <wend/script/scripts.hpp>

namespace wend {
namespace {

constexpr unsigned bit_of(int lua_type) {
    return 1U << static_cast<unsigned>(lua_type);
}
constexpr unsigned whole_number = 1U << 16U;
constexpr unsigned entity_bit = 1U << 17U;
constexpr unsigned object_bits = bit_of(LUA_TTABLE) | bit_of(LUA_TUSERDATA);

unsigned kinds_of(const ValueType& type) {
    switch (type.kind) {
    case ValueType::any:
        return ~0U;
    case ValueType::nil:
        return bit_of(LUA_TNIL);
    case ValueType::off:
    case ValueType::boolean:
        return bit_of(LUA_TBOOLEAN);
    case ValueType::integer:
        return whole_number;
    case ValueType::number:
        return bit_of(LUA_TNUMBER);
    case ValueType::string:
        return bit_of(LUA_TSTRING);
    case ValueType::function:
        return bit_of(LUA_TFUNCTION);
    case ValueType::entity:
        return entity_bit;
    case ValueType::either: {
        unsigned kinds = 0;
        for (const ValueType* part : type.parts)
            kinds |= kinds_of(*part);
        return kinds;
    }
    case ValueType::object:
    case ValueType::record:
        return type.name.empty() ? bit_of(LUA_TTABLE) : object_bits;
    default:
        return bit_of(LUA_TTABLE);
    }
}

bool is_allowed(lua_State* lua, int index, unsigned kinds) {
    const int type = std::max(lua_type(lua, index), LUA_TNIL);
    int is_whole = 0;
    if (type == LUA_TNUMBER && (kinds & whole_number) != 0)
        lua_tointegerx(lua, index, &is_whole);
    return (kinds & bit_of(type)) != 0 || is_whole != 0 ||
           ((kinds & entity_bit) != 0 && Scripts::of(lua).handles.entity_at(lua, index));
}

std::string describe_argument(lua_State* lua, int index) {
    return lua_istable(lua, index) ? "a table" : read_value(lua, index).describe();
}

/// The keys of the table at that index that are not in the one at `known`; with 0 for that, all of them.
std::set<std::string> keys_outside(lua_State* lua, int index, int known) {
    std::set<std::string> keys;
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_settop(lua, -3)) {
        lua_pushvalue(lua, -2);
        if (known == 0 || lua_rawget(lua, known) == LUA_TNIL)
            keys.insert(lua_type(lua, -3) == LUA_TSTRING ? lua_tostring(lua, -3) : read_value(lua, -3).describe());
    }
    return keys;
}

} // namespace

void prepare_arguments(Declaration& function, Types& types) {
    for (Parameter& each : function.parameters)
        each.kinds = kinds_of(types.of(each.type)) | (each.optional ? bit_of(LUA_TNIL) : 0);
}

void check_arguments(lua_State* lua, const Declaration& function) {
    int index = 0;
    if (!function.owner.empty() &&
        !is_allowed(lua, ++index, function.owner == std::string_view("Entity") ? entity_bit : object_bits))
        fail("{}: call it with a colon, on {}; got {}", function.name, function.owner, describe_argument(lua, index));
    int number = 0;
    for (const Parameter& parameter : function.parameters) {
        ++number;
        if (!is_allowed(lua, ++index, parameter.kinds))
            fail("{}: argument {} ({}) must be {}, got {}", function.name, number, parameter.name, parameter.type,
                 describe_argument(lua, index));
    }
}

void push_known_options(lua_State* lua, const Declaration& function, Types& types) {
    const auto options = std::find_if(function.parameters.begin(), function.parameters.end(),
                                      [](const Parameter& parameter) { return parameter.name == "options"; });
    const auto fields =
        options != function.parameters.end() ? types.of(options->type).all_fields() : std::vector<const TypeField*>{};
    if (fields.empty())
        return lua_settop(lua, lua_gettop(lua) + 2);
    lua_pushinteger(lua, options - function.parameters.begin() + (function.owner.empty() ? 1 : 2));
    lua_newtable(lua);
    for (const TypeField* each : fields) {
        lua_pushboolean(lua, 1);
        lua_setfield(lua, -2, each->name.c_str());
    }
}

void refuse_unknown_options(lua_State* lua, const Declaration& function, int place, int known) {
    const int given = static_cast<int>(lua_tointeger(lua, place));
    if (given == 0 || !lua_istable(lua, given))
        return;
    try {
        // The first by name, since the order of a table's keys differs from run to run.
        if (const auto unknown = keys_outside(lua, given, known); !unknown.empty())
            fail_unknown("option", *unknown.begin(), keys_outside(lua, known, 0));
    } catch (const Error& error) {
        fail("{}: {}", function.name, error.cause);
    }
}

} // namespace wend
