#pragma once

#include <wend/base/error.hpp>
#include <wend/base/limits.hpp>
#include <wend/base/value.hpp>

#include <optional>

namespace wend {

/// A list of cells in a Document, at four bytes each.
struct PackedNumbers final : Value::Opaque {
    std::vector<std::uint32_t> numbers;

    [[nodiscard]] std::string_view type_name() const override { return "list of numbers"; }
};

/// A file that an editor wrote, parsed, with the line of each table.
struct Document {
    /// Where a table keeps its line. No editor writes this key.
    static constexpr std::string_view line_key = "\nline";
    /// Where an item of an ordered table keeps its key.
    static constexpr std::string_view name_key = "\nname";
    /// Groups and properties may each nest to the limit, and each takes two levels of syntax.
    static constexpr std::size_t deepest = 4 * limits::nesting + 16;

    std::string file;
    Value root;

    /// A table under `ordered_key` is read as a list of its values, in the order of the file.
    [[nodiscard]] static Document from_json(std::string_view text, const std::string& file,
                                            std::string_view ordered_key = {});
    /// Whether a list under this key is worth holding as PackedNumbers.
    [[nodiscard]] static bool is_grid_key(std::string_view key) { return key == "data" || key == "intGridCsv"; }
    [[noreturn]] static void fail_too_deep(const Place& place);
};

/// A value in a Document, which must outlive it. It may be absent. Whatever is asked of it is checked, and a fault
/// throws an Error with the file, the line and the key. Numbers and flags may be written as text, as XML has them.
class Node {
public:
    explicit Node(const Document& whole) : Node(whole, whole.root, "the file", 0) {}
    explicit Node(Document&&) = delete;

    [[nodiscard]] Node operator[](std::string_view field) const;
    /// Whether it is present.
    explicit operator bool() const { return !held->is_nil(); }
    /// This node where it is present.
    [[nodiscard]] Node or_else(const Node& other) const { return *this ? *this : other; }
    /// The same, called something else in messages.
    [[nodiscard]] Node named(std::string_view label) const { return {*document, *held, label, line}; }
    /// A list's items, or a table's fields. None where it is absent.
    [[nodiscard]] std::vector<Node> children() const;
    /// One of a list's items, which may be absent.
    [[nodiscard]] Node item(std::size_t index) const;

    [[nodiscard]] const Value& value() const { return *held; }
    /// The key that it, or the list that it is in, is under.
    [[nodiscard]] std::string_view key() const { return name; }
    [[nodiscard]] const std::string& file() const { return document->file; }
    [[nodiscard]] Place place() const { return {document->file, line}; }

    /// "" where it is absent.
    [[nodiscard]] const std::string& text() const;
    /// Relative to the game, for a path that is written relative to this file. "" where it is absent or empty.
    [[nodiscard]] std::string path() const;
    [[nodiscard]] bool flag(bool fallback = false) const;
    /// Each of these must be present, unless there is a fallback.
    [[nodiscard]] double number(double least, double most, std::optional<double> fallback = {}) const;
    [[nodiscard]] int integer(int least, int most, std::optional<int> fallback = {}) const;
    [[nodiscard]] std::int64_t long_integer() const;
    /// Within limits::coordinate, and 0 where it is absent.
    [[nodiscard]] double coordinate() const { return number(-limits::coordinate, limits::coordinate, 0); }

    /// Runs an action, and gives this place to an Error from it that has none.
    template <class Action>
    decltype(auto) blamed_for(Action action) const {
        try {
            return action();
        } catch (const Error& error) {
            throw error.placed(place());
        }
    }

    /// Reads the file that this node names. Where it is missing or unreadable, the Error is placed here.
    template <class Read>
    decltype(auto) follow(Read read) const {
        try {
            return read(path());
        } catch (const Error& error) {
            if (error.place.line != 0)
                throw;
            throw Error(place(), error.what());
        }
    }

private:
    Node(const Document& whole, const Value& part, std::string_view key, int parent_line);

    /// The number that it holds or spells.
    [[nodiscard]] Value numeric() const;

    const Document* document;
    const Value* held;
    std::string_view name;
    int line;
};

} // namespace wend
