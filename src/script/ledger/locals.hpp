#pragma once

#include <wend/script/ledger/origin.hpp>

namespace wend {

class Scripts;

/// The locals that a file's hooks share, such as a count of the enemies that are left.
class Locals {
public:
    /// Just before the file runs.
    explicit Locals(Scripts& of_scripts);
    /// Just after.
    void take(std::string file, Value::Table file_hooks);

    /// A difference (see difference.hpp) for each that holds data, and has changed since.
    [[nodiscard]] Value changes() const;
    void restore(const Value& changes, const FindEntity& find) const;

private:
    /// Calls `visit` with each one's name, and its value on top of the stack, which then becomes the local's.
    void each(const std::function<void(const std::string&)>& visit) const;
    [[nodiscard]] Value values() const;

    Scripts* scripts;
    std::uint64_t oldest = 0; ///< A table from before is not the file's own.
    std::string path;
    Value::Table hooks;
    Value first;
};

} // namespace wend
