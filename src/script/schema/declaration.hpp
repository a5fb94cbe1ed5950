#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wend {

/// The library's file of the types that C++'s own declarations use.
inline constexpr std::string_view core_types_file = "wend/types.lua";

struct Parameter {
    std::string name; ///< "..." for any more.
    std::string type; ///< As LuaLS writes it.
    bool optional = false;
    unsigned kinds = 0; ///< The kinds of Lua value that the type allows, once `prepare_arguments` has run.
};

/// The one declaration of a public name. The schema, argument checks, stubs and the reference are all made from it.
struct Declaration {
    enum Sort : std::uint8_t { value, function, field, alias, record };

    std::string name; ///< "wend.party.add", "wend.tick", "Entity:move", "Settings.title" or "Skill".
    Sort sort = value;
    bool read_only = false;
    std::vector<Parameter> parameters; ///< Without `self`.
    std::string type;                  ///< Of a value, of what a function returns, or of what a class extends.
    std::string description;
    std::string owner; ///< The class of a field or a method.
    std::string facet; ///< What follows an alias's `#`.
    std::string file;  ///< The library's file that declares it; "" for C++.

    [[nodiscard]] bool is_function() const { return sort == function; }
    [[nodiscard]] bool is_type() const { return sort == alias || sort == record; }
};

/// Reads "wend.find(name: string): Entity?" or "wend.tick: integer".
[[nodiscard]] Declaration parse_declaration(std::string_view signature, std::string_view description);

/// What a library file declares by LuaLS annotations: each `function wend.…`, `@alias`, `@class` and `@field`.
[[nodiscard]] std::vector<Declaration> annotated_declarations(std::string_view path, std::string_view source);

} // namespace wend
