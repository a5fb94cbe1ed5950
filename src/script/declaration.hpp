#pragma once

#include <wend/script/sandbox/lua.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace wend {

struct Parameter {
    std::string name; ///< "..." for any more.
    std::string type; ///< As LuaLS writes it.
    bool optional = false;
    unsigned kinds = 0; ///< The kinds of Lua value that the type allows.
};

/// The one declaration of a public name. Argument checks, stubs and the reference are all made from it.
struct Declaration {
    std::string name; ///< "wend.party.add", "wend.tick", "Entity:move" or "Settings.title".
    bool is_function = false;
    bool read_only = false;
    std::vector<Parameter> parameters; ///< Without `self`.
    std::string type;                  ///< Of a property, or of what a function returns.
    std::string description;
    unsigned self_kinds = 0; ///< Of a method: the kinds of Lua value that it can be called on.
    std::string file;        ///< The library's file that declares it; "" for C++.
};

/// Reads "wend.find(name: string): Entity?" or "wend.tick: integer".
[[nodiscard]] Declaration parse_declaration(std::string_view signature, std::string_view description);

/// The public names that a library file declares by LuaLS annotations: each `function wend.…`, and each `@field` of a
/// `@class`.
[[nodiscard]] std::vector<Declaration> annotated_declarations(std::string_view path, std::string_view source);

/// Throws an Error that names the function, what was wanted and what came.
void check_arguments(lua_State* lua, const Declaration& declaration);

} // namespace wend
