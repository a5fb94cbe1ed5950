#pragma once

#include <wend/base/color.hpp>
#include <wend/base/files.hpp>
#include <wend/base/log.hpp>
#include <wend/formats/document.hpp>

#include <list>

namespace wend::tiled {

/// Reads "#rrggbb" or Tiled's "#aarrggbb", with or without the "#". Nothing where it is absent or empty.
[[nodiscard]] std::optional<Color> read_color(const Node& node);

/// Custom properties as a file has them.
struct PropertySource {
    Node values;
    Node types; ///< JSON before Tiled 1.2 has a table of values, and beside it one of their types.

    [[nodiscard]] static PropertySource of(const Node& owner) { return {owner["properties"], owner["propertytypes"]}; }
};

/// Turns custom properties into values, with the classes and enums of the game's Tiled project.
class PropertyReader {
public:
    /// File properties come out relative to `map_folder`, whichever file they are written in.
    PropertyReader(const Files& files, Log& log, std::string map_folder);

    /// The defaults of the owner's `class`, under its own properties.
    [[nodiscard]] Value read(const Node& owner);
    /// Nil for a class that the project does not have.
    [[nodiscard]] Value defaults_of(const std::string& class_name, int depth = 0);
    /// Lays properties over others. A class merges member by member, and an unset file, colour or object removes.
    void apply(Value& properties, const PropertySource& source, int depth = 0);

private:
    struct Type {
        std::string_view stored_as; ///< Such as "int" or "class"; empty where the value itself must tell.
        std::string custom;         ///< The project's class or enum.
    };

    [[nodiscard]] static Type type_of(const Node& property);
    [[nodiscard]] Value convert(const Node& value, const Type& type, const Value& inherited, int depth);
    [[nodiscard]] Value convert_class(const Node& members, const std::string& class_name, Value result, int depth);
    [[nodiscard]] Value convert_integer(const Node& value, const std::string& enum_name) const;
    [[nodiscard]] Value convert_file(const Node& value) const;

    std::string folder;
    std::list<Document> projects;
    std::map<std::string, Node> custom_types;
    std::map<std::string, Value> defaults;
};

} // namespace wend::tiled
