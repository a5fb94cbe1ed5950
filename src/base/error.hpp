#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>

namespace wend {

/// Where in a user's files something is. Any part may be missing.
struct Place {
    std::string file;
    int line = 0;            ///< From 1.
    int object = 0;          ///< A map object's id.
    std::string object_name; ///< Its name.

    /// Such as `maps/cave.tmx:31: object 12 "exit"`.
    [[nodiscard]] std::string to_string() const;
    /// The place, a colon and the cause; or the cause alone where the place is unknown.
    [[nodiscard]] std::string message(std::string_view cause) const;

    bool operator==(const Place&) const = default;
};

/// A fault in what a user gave us: a file, a flag or a script's argument. `what()` is the whole message.
class Error : public std::runtime_error {
public:
    explicit Error(std::string why) : Error({}, std::move(why)) {}
    Error(Place where, std::string why);

    /// This error, given a place if it had none.
    [[nodiscard]] Error placed(const Place& where) const;

    Place place;
    std::string cause;
};

template <class... Arguments>
[[noreturn]] void fail(fmt::format_string<Arguments...> cause, Arguments&&... arguments) {
    throw Error(fmt::format(cause, std::forward<Arguments>(arguments)...));
}

template <class... Arguments>
[[noreturn]] void fail_at(const Place& place, fmt::format_string<Arguments...> cause, Arguments&&... arguments) {
    throw Error(place, fmt::format(cause, std::forward<Arguments>(arguments)...));
}

} // namespace wend
