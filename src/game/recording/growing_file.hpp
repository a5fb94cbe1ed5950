#pragma once

#include <wend/formats/recording.hpp>

#include <filesystem>
#include <fstream>

namespace wend {

/// A recording's file while it is being made. After each call it is a whole recording, so a program that hangs, crashes
/// or is killed leaves the way there, down to the tick that never ended.
class GrowingFile {
public:
    /// Replaces the file with that header. Throws an Error.
    GrowingFile(const std::filesystem::path& at_path, const RecordingHeader& header,
                std::vector<std::string> of_actions);

    /// Takes all the runs so far, of which only the last may have changed since the last call. Throws an Error.
    void follow(std::span<const InputRun> runs);

private:
    std::filesystem::path path;
    std::vector<std::string> actions;
    std::fstream file;
    std::size_t finished_runs = 0;
    std::streamoff finished_bytes = 0;
};

} // namespace wend
