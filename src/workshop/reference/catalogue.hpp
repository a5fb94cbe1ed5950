#pragma once

#include <wend/script/schema/declaration.hpp>

#include <map>

namespace wend {

/// A function or a field, under its own short name.
struct Member {
    Declaration declaration;
    std::string default_value; ///< As Lua writes it; "" where it has none.
};

/// A module, a class, a component or a prefab.
struct Topic {
    std::string parent; ///< What it extends.
    std::string description;
    std::vector<Member> members;
};

/// The whole Lua API, gathered from where each name is declared. The stubs and the reference are both made from it.
struct Catalogue {
    using Topics = std::map<std::string, Topic>;

    Topics modules;                               ///< "wend", "wend.area" and so on.
    Topics classes;                               ///< With "Entity" and "Settings".
    Topics components;                            ///< Their fields.
    Topics prefabs;                               ///< The built-in ones, with their own `fields`.
    std::vector<std::string> shortcut_components; ///< Those whose fields are also the entity's.
    std::vector<std::string> field_types;         ///< That a prefab's `fields` may have.
    std::vector<Declaration> aliases;
    std::vector<Declaration> hooks; ///< With the parameters that follow `self`.
};

/// `with_private` adds what the engine gives the standard library alone.
[[nodiscard]] Catalogue gather_catalogue(bool with_private = false);

/// Files to write, by path.
using Pages = std::map<std::string, std::string>;

/// Definitions for lua-language-server: engine/wend.lua for what is written in C++, and under library/ the standard
/// library itself, whose annotations are its declarations.
[[nodiscard]] Pages make_stubs(const Catalogue& catalogue);

/// The reference, in Markdown.
[[nodiscard]] Pages make_reference(const Catalogue& catalogue);

} // namespace wend
