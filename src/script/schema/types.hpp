#pragma once

#include <wend/script/schema/declaration.hpp>
#include <wend/script/schema/value_type.hpp>

namespace wend {

/// The types that the library declares by its LuaLS annotations. What those cannot say follows an alias, after a `#`:
///
///     ---@alias Share number # from 0 to 1
///     ---@alias Text string # translated
///     ---@alias BattleName string # names battle or prefab
///
/// A type stays where it is, and one that is mentioned before it is declared is filled in then.
class Types {
public:
    Types();

    /// From LuaLS's notation: "number", "Skill[]", "table<string, Color>".
    [[nodiscard]] const ValueType& of(std::string_view text) { return entry(text); }
    /// An alias, a class, or a field of a class.
    void declare(const Declaration& declaration);

    /// The types that a prefab's `fields` may have, by the words for them there: the plain ones, and each alias of
    /// wend/types.lua in small letters and without "Name".
    [[nodiscard]] const std::map<std::string, const ValueType*, std::less<>>& words() const { return by_word; }

private:
    ValueType& entry(std::string_view text);
    [[nodiscard]] ValueType parse(std::string_view text);
    [[nodiscard]] ValueType parse_either(std::string_view text);
    void add_field(ValueType& record, std::string_view name, std::string_view type, std::string_view description);

    std::map<std::string, ValueType, std::less<>> by_text;
    std::map<std::string, const ValueType*, std::less<>> by_word;
};

} // namespace wend
