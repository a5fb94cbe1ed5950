#include <wend/formats/input_file.hpp>

#include <wend/base/suggest.hpp>
#include <wend/base/value.hpp>

#include <charconv>

namespace wend {
namespace {

/// Removes and returns the next word, or "".
std::string_view take_word(std::string_view& line) {
    constexpr std::string_view blanks = " \t\r";
    line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(blanks));
    line.remove_prefix(word.size());
    return word;
}

InputRun parse_run(std::string_view count, std::string_view rest, std::span<const std::string> actions) {
    InputRun run;
    const auto [end, error] = std::from_chars(count.data(), count.data() + count.size(), run.ticks);
    if (error != std::errc() || end != count.data() + count.size() || run.ticks < 0)
        fail("a line starts with a count of ticks, such as \"30 right\"; got {}", Value(count).describe());
    for (std::string_view word; !(word = take_word(rest)).empty();)
        run.input.held |= 1U << index_of_name("action", word, actions);
    return run;
}

} // namespace

std::vector<InputRun> parse_input_file(std::string_view text, const std::string& file,
                                       std::span<const std::string> actions) {
    std::vector<InputRun> runs;
    text.remove_prefix(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line = line.substr(0, line.find('#'));
        try {
            if (const std::string_view count = take_word(line); !count.empty())
                runs.push_back(parse_run(count, line, actions));
        } catch (const Error& error) {
            throw error.placed({file, number});
        }
    }
    return runs;
}

} // namespace wend
