#pragma once

#include <support/scratch_folder.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <sys/wait.h>

namespace wend::test {

/// The program itself, in an empty folder.
class Program : public ::testing::Test {
protected:
    /// Runs a shell command, in which "$WEND" is the program, and gives its status.
    int shell(std::string_view command) {
        const int status = std::system(
            fmt::format("cd '{}' && WEND='{}' && {} >output 2>&1", folder.path.string(), WEND_PROGRAM, command)
                .c_str());
        output = read("output");
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
    int wend(std::string_view arguments) { return shell(fmt::format("\"$WEND\" {}", arguments)); }
    int in_window(std::string_view keys, std::string_view arguments) {
        return shell(fmt::format("'{}/tests/cli/real_keys' {} -- \"$WEND\" {}", WEND_SOURCE_DIR, keys, arguments));
    }
    bool has_x_tools() { return shell("command -v Xvfb >output && command -v xdotool") == 0; }
    std::string read(const std::string& name) { return read_file(folder.path / name, name); }

    ScratchFolder folder;
    std::string output;
};

} // namespace wend::test
