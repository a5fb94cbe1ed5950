#pragma once

#include <wend/base/error.hpp>

#include <cstdint>
#include <deque>
#include <functional>
#include <set>
#include <string>

namespace wend {

enum class LogLevel : std::uint8_t {
    debug, ///< What the engine is doing, such as loading a level.
    print, ///< A script's `print`.
    story, ///< For the player.
    warning,
    error,
};

struct LogLine {
    LogLevel level = LogLevel::debug;
    Place place;
    std::string text;

    /// With its place, and "warning:" where it is one.
    [[nodiscard]] std::string to_string() const;
};

/// Everything that one game or command has to say. It keeps the latest lines and hands each new one to a listener.
class Log {
public:
    static constexpr std::size_t history_size = 500;

    void write(LogLevel level, std::string text, Place place = {});
    /// A warning or error is written once, however often it comes up.
    void warn(Place place, std::string cause);
    void error(const Error& error);

    [[nodiscard]] const std::deque<LogLine>& history() const { return lines; }
    /// How many lines were ever written, those that the history has dropped too.
    [[nodiscard]] std::int64_t line_count() const { return written; }
    /// Counts repeats too.
    [[nodiscard]] std::int64_t error_count() const { return errors; }
    /// Lets warnings and errors be written again, as after a file has changed.
    void forget_repeats() { seen.clear(); }

    std::function<void(const LogLine&)> listener;

private:
    void write_once(LogLevel level, std::string cause, Place place);

    std::deque<LogLine> lines;
    std::set<std::string> seen;
    std::int64_t written = 0, errors = 0;
};

/// A listener for commands: `print` goes to standard output, warnings and errors to standard error.
void write_to_terminal(const LogLine& line);

} // namespace wend
