// Runs the fixtures in tests/compatibility, a folder for each release.

#include "program.hpp"

#include <wend/base/files.hpp>

#include <algorithm>
#include <cctype>
#include <sstream>

namespace wend::test {
namespace {

using testing::HasSubstr;

const std::filesystem::path fixtures = WEND_SOURCE_DIR "/tests/compatibility";

std::vector<std::string> releases() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(fixtures)) {
        if (entry.is_directory())
            names.push_back(entry.path().filename().string());
    }
    std::sort(names.begin(), names.end());
    return names;
}

/// All the fixtures' files with that extension, as one text.
std::string text_of_fixtures(std::string_view extension) {
    std::string text;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(fixtures)) {
        if (entry.path().extension() == extension)
            text += '\n' + read_file(entry.path(), entry.path().string());
    }
    return text;
}

bool is_word_letter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// Whether a text has that, and not only as a part of longer names.
bool has_whole(const std::string& text, const std::string& part) {
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        if (!(is_word_letter(part.front()) && is_word_letter(text[at - 1])) &&
            !(is_word_letter(part.back()) && is_word_letter(text[at + part.size()])))
            return true;
    }
    return false;
}

/// Whether scripts or maps use what a row of the reference names: "wend.x.y", "Entity:move", "on_hurt" or a field.
bool is_used(const std::string& text, const std::string& name, bool is_event) {
    if (name.starts_with("wend."))
        return has_whole(text, name);
    if (const std::size_t colon = name.find(':'); colon != std::string::npos)
        return has_whole(text, name.substr(colon)) || has_whole(text, '.' + name.substr(colon + 1) + ',');
    if (is_event)
        return has_whole(text, '"' + name.substr(name.starts_with("on_") ? 3 : 0) + '"') ||
               has_whole(text, name + " =");
    return has_whole(text, name + " =") || has_whole(text, '.' + name) || has_whole(text, "name=\"" + name + '"');
}

class Compatibility : public Program, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        std::filesystem::copy(fixtures / GetParam(), folder.path, std::filesystem::copy_options::recursive);
    }
};

TEST_P(Compatibility, TheGamePassesItsTests) {
    EXPECT_EQ(wend("test game"), 0) << output;
    EXPECT_THAT(output, HasSubstr(" passed"));
}

TEST_P(Compatibility, TheGamePassesItsCheckAndCanAddToIt) {
    EXPECT_EQ(wend("check game"), 0) << output;
    EXPECT_EQ(shell("touch game/faulty && \"$WEND\" check game"), 1);
    EXPECT_THAT(output, HasSubstr("it was asked"));
}

TEST_P(Compatibility, TheRecordingPlaysBack) {
    EXPECT_THAT(read("play.rec"), HasSubstr("hash="));
    EXPECT_EQ(wend("run game --headless --input play.rec"), 0) << output;
}

TEST_P(Compatibility, TheSavesLoad) {
    for (const std::string slot : {"kept", "older"}) {
        EXPECT_EQ(wend("run game --headless --ticks 60 --saves saves --load " + slot), 0) << output;
        EXPECT_EQ(output, "the save is whole\n");
    }
}

TEST_P(Compatibility, TheSmallMachinesGameHasItsScreen) {
    EXPECT_EQ(wend("run small --headless --ticks 1"), 0) << output;
    EXPECT_EQ(output, "480\t272\n");
}

TEST_P(Compatibility, FaultsAreReported) {
    EXPECT_EQ(wend("run game --headless --ticks 5 --scenario faults"), 1);
    EXPECT_THAT(output, testing::AllOf(HasSubstr("a logged error"), HasSubstr("failed\tabsent\tstring")));
}

TEST_P(Compatibility, EachCommandHasItsFlags) {
    std::istringstream lines(read("commands.txt"));
    for (std::string line, command; std::getline(lines, line);) {
        std::istringstream words(line);
        words >> command;
        ASSERT_EQ(wend(command + " --help"), 0) << command;
        for (std::string flag; words >> flag;)
            EXPECT_TRUE(has_whole(output, flag)) << command << ' ' << flag;
    }
}

INSTANTIATE_TEST_SUITE_P(Release, Compatibility, testing::ValuesIn(releases()));

TEST(Fixtures, UseEveryNameInTheReference) {
    const std::string text = text_of_fixtures(".lua") + text_of_fixtures(".tmx");
    int names = 0;
    for (const std::string page : {"wend", "entities", "events", "components", "prefabs", "settings", "types"}) {
        std::istringstream lines(read_file(WEND_SOURCE_DIR "/docs/reference/" + page + ".md", page));
        for (std::string line; std::getline(lines, line);) {
            if (!line.starts_with("| `"))
                continue;
            const std::string name = line.substr(3, line.find_first_of("(`", 3) - 3);
            if (std::isupper(static_cast<unsigned char>(name[0])) != 0 && name.find(':') == std::string::npos)
                continue; // A type's name is for editors alone.
            if (name.starts_with('['))
                continue; // It stands for any key.
            ++names;
            EXPECT_TRUE(is_used(text, name, page == "events")) << page << ".md: use " << name << " in a new fixture";
        }
    }
    EXPECT_GT(names, 800);
    EXPECT_FALSE(is_used(text, "wend.sa", false));
}

TEST_F(Program, HasNoFlagThatTheFixturesLack) {
    std::string listed;
    for (const std::string& release : releases())
        listed += '\n' + read_file(fixtures / release / "commands.txt", release);
    ASSERT_EQ(wend("--help"), 0);
    std::istringstream commands(output.substr(output.find('\n', output.find("Subcommands:")) + 1));
    for (std::string line; std::getline(commands, line) && line.starts_with("  ");) {
        const std::string command = line.substr(2, line.find(' ', 2) - 2);
        if (command.empty())
            continue;
        std::string flags = " --help";
        for (std::size_t at = 0; (at = listed.find('\n' + command + ' ', at)) != std::string::npos; ++at)
            flags += listed.substr(at, listed.find('\n', at + 1) - at);
        ASSERT_EQ(wend(command + " --help"), 0);
        for (std::size_t at = 0; (at = output.find("--", at)) != std::string::npos; at += 2) {
            const std::string flag =
                output.substr(at, output.find_first_not_of("-abcdefghijklmnopqrstuvwxyz", at) - at);
            EXPECT_TRUE(has_whole(flags, flag)) << "list " << command << ' ' << flag << " in a new fixture";
        }
    }
}

} // namespace
} // namespace wend::test
