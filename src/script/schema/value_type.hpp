#pragma once

#include <wend/base/value.hpp>

#include <optional>

// The one description of a value. Validation, `wend check`, the list of texts to translate, argument checks, the stubs,
// Tiled's classes, the editor's inspector and saves all read it.

namespace wend {

struct ValueType;

/// A key of a table.
struct TypeField {
    std::string name;
    const ValueType* type = nullptr;
    bool is_optional = true;
    std::string description;

    /// The number, word or flag that its description gives "by default"; or nil.
    [[nodiscard]] Value fallback() const;
};

struct ValueType {
    enum Kind : std::uint8_t {
        object, ///< A name that nothing has declared.
        any,
        nil,
        off, ///< Only `false`.
        boolean,
        integer,
        number,
        string,
        function,
        entity,
        list,   ///< Of its one part.
        map,    ///< From its first part to its second.
        record, ///< Its parts are the types of any other keys and of their values, in pairs.
        either, ///< Any of its parts.
    };

    Kind kind = object;
    std::string name; ///< Of an alias or a class.
    std::vector<const ValueType*> parts;
    std::vector<TypeField> fields;
    const ValueType* parent = nullptr; ///< The class that a record extends.

    std::optional<double> least, most;
    std::vector<std::string> choices;
    std::vector<std::string> refers_to; ///< A string is the name of one of these, such as "item" or "file".
    bool is_translated = false;

    /// Its own, or one that it inherits. Null where there is none.
    [[nodiscard]] const TypeField* field(std::string_view key) const;
    /// With those that it inherits; and for `either`, those of each part.
    [[nodiscard]] std::vector<const TypeField*> all_fields() const;
    /// Itself, or the first of its alternatives, that has this kind. Null where there is none.
    [[nodiscard]] const ValueType* as(Kind wanted) const;
    /// What a string that is given for it, or in its list, must be. Null where there can be none.
    [[nodiscard]] const ValueType* strings() const;
    [[nodiscard]] bool names(std::string_view thing) const;
    /// For messages: "a number from 0 to 1".
    [[nodiscard]] std::string describe() const;
};

/// How a value is held where there is no Lua: in a map's property, or in a row of the inspector.
enum class Form : std::uint8_t { none, boolean, integer, number, text, choice, mask, color, file, entity, path, table };

/// Of the first alternative that has one.
[[nodiscard]] Form form_of(const ValueType& type);

} // namespace wend
