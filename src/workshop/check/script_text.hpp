#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace wend::check {

/// The keys that lead to a value in nested table constructors, such as "collider", "width".
using KeyPath = std::vector<std::string>;

/// A string in a script. Several that are joined with `..` count as one.
struct Literal {
    std::string text;
    int line = 0;
    KeyPath keys;          ///< Of the fields that hold it.
    bool is_whole = false; ///< It is not joined to anything else, or formatted.
};

/// A call of a function by its name.
struct CallSite {
    std::string name; ///< "wend.sound.play", or ":say" for a method.
    int line = 0;
    /// For each argument: the literal that it is, or those that it is a list of; otherwise none.
    std::vector<std::vector<Literal>> arguments;
    /// The same for the named fields of a table among the arguments.
    std::map<std::string, std::vector<Literal>> options;

    /// Null unless that argument, counted from 0, is one literal.
    [[nodiscard]] const Literal* literal(std::size_t argument) const;
};

/// Where a field or a string is written.
struct Mention {
    KeyPath keys;
    int line = 0;
};

/// What a script says, as far as that can be told without running it.
struct ScriptText {
    std::string path;
    std::vector<Literal> literals;
    std::vector<CallSite> calls;
    std::vector<Mention> fields;
    std::map<std::string, int> hooks; ///< The line of each `on_` name that it defines, outside nested tables.
    std::set<std::string> defined;    ///< The names that it gives to functions or assigns to.

    [[nodiscard]] bool is_test() const { return path.starts_with("tests/"); }
    /// The field or string that a message most likely speaks of. Line 0 where there is none.
    [[nodiscard]] Mention subject_of(std::string_view message) const;
};

/// The source must be known to compile.
[[nodiscard]] ScriptText read_script_text(std::string path, std::string_view source);

} // namespace wend::check
