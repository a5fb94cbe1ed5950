#pragma once

#include <wend/base/error.hpp>

#include <algorithm>
#include <iterator>
#include <string>
#include <string_view>

namespace wend {

/// How many letters must be added, dropped, changed or swapped to turn one name into the other, ignoring case.
[[nodiscard]] std::size_t edit_distance(std::string_view a, std::string_view b);

/// The name that `wrong` is most likely a misspelling of, or "" where none is within one slip in three letters.
template <class Names>
[[nodiscard]] std::string nearest_name(std::string_view wrong, const Names& names) {
    std::string best;
    std::size_t least = std::min<std::size_t>(wrong.size() / 3, 3) + 1;
    for (const auto& name : names) {
        if (const std::size_t length = std::string_view(name).size();
            std::max(length, wrong.size()) - std::min(length, wrong.size()) >= least)
            continue;
        if (const std::size_t distance = edit_distance(wrong, name); distance < least) {
            least = distance;
            best = name;
        }
    }
    return best;
}

/// The end of a message: `; did you mean "gates"?`, or "".
template <class Names>
[[nodiscard]] std::string did_you_mean(std::string_view wrong, const Names& names) {
    const std::string name = nearest_name(wrong, names);
    return name.empty() ? name : "; did you mean \"" + name + "\"?";
}

/// Throws `no KIND "name"`, with the nearest name or else a short list of them.
template <class Names>
[[noreturn]] void fail_unknown(std::string_view kind, std::string_view name, const Names& names) {
    std::string hint = did_you_mean(name, names);
    if (hint.empty() && !std::empty(names) && std::size(names) <= 16)
        hint = fmt::format("; choose from {}", fmt::join(names, ", "));
    fail("no {} \"{}\"{}", kind, name, hint);
}

/// Where a name is in a list, or else `fail_unknown`.
template <class Names>
[[nodiscard]] std::size_t index_of_name(std::string_view kind, std::string_view name, const Names& names) {
    const auto found = std::find(std::begin(names), std::end(names), name);
    if (found == std::end(names))
        fail_unknown(kind, name, names);
    return static_cast<std::size_t>(std::distance(std::begin(names), found));
}

} // namespace wend
