#include <wend/base/log.hpp>

#include <wend/base/terminal.hpp>

namespace wend {

std::string LogLine::to_string() const {
    return place.message(level == LogLevel::warning ? "warning: " + text : text);
}

void Log::write(LogLevel level, std::string text, Place place) {
    if (lines.size() == history_size)
        lines.pop_front();
    lines.push_back({level, std::move(place), std::move(text)});
    ++written;
    if (listener)
        listener(lines.back());
}

void Log::warn(Place place, std::string cause) {
    write_once(LogLevel::warning, std::move(cause), std::move(place));
}

void Log::error(const Error& error) {
    ++errors;
    write_once(LogLevel::error, error.cause, error.place);
}

void Log::write_once(LogLevel level, std::string cause, Place place) {
    constexpr std::size_t most_remembered = 10'000;
    if (seen.size() == most_remembered)
        seen.clear();
    if (seen.insert(place.message(cause)).second)
        write(level, std::move(cause), std::move(place));
}

void write_to_terminal(const LogLine& line) {
    if (line.level == LogLevel::debug || line.level == LogLevel::story)
        return;
    write_text(line.level == LogLevel::print ? stdout : stderr, line.to_string() + '\n');
}

} // namespace wend
