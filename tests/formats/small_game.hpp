#pragma once

#include <wend/formats/map_reader.hpp>

#include <support/error_of.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wend::test {

/// The files in game/, one of each kind, which a test can add to or replace.
class SmallGame : public testing::Test {
protected:
    Map read(std::string_view path) { return MapReader(files, log).read(path); }
    std::string error_in(std::string_view path) {
        return error_of([&] { return read(path); });
    }

    /// Writes maps/test.tmx: 2 × 1 tiles with art/tiles.tsx, and the body from line 2.
    const char* tmx(std::string_view body, std::string_view size = R"(width="2" height="1")") {
        files.overlay("maps/test.tmx", fmt::format(R"(<map orientation="orthogonal" tilewidth="16" tileheight="16" {}>)"
                                                   R"(<tileset firstgid="1" source="../art/tiles.tsx"/>)"
                                                   "\n{}</map>",
                                                   size, body));
        return "maps/test.tmx";
    }

    /// Replaces each `from` in a file, which must have one.
    void change(std::string_view path, std::string_view from, std::string_view to) {
        std::string text = files.read(path);
        ASSERT_THAT(text, testing::HasSubstr(std::string(from)));
        for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
            text.replace(at, from.size(), to);
        files.overlay(path, text);
    }

    [[nodiscard]] std::vector<std::string> logged() const {
        std::vector<std::string> lines;
        for (const LogLine& line : log.history())
            lines.push_back(line.to_string());
        return lines;
    }

    Files files{WEND_SOURCE_DIR "/tests/formats/game"};
    Log log;
};

inline std::string repeated(std::string_view text, int count) {
    std::string all;
    while (count-- > 0)
        all += text;
    return all;
}

} // namespace wend::test
