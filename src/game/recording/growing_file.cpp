#include <wend/game/recording/growing_file.hpp>

#include <wend/base/error.hpp>
#include <wend/base/files.hpp>
#include <wend/base/path.hpp>

namespace wend {

GrowingFile::GrowingFile(const std::filesystem::path& at_path, const RecordingHeader& header,
                         std::vector<std::string> of_actions)
    : path(at_path), actions(std::move(of_actions)) {
    const std::string text = recording_text({header});
    write_file(path, text);
    finished_bytes = static_cast<std::streamoff>(text.size());
    file.open(path, std::ios::binary | std::ios::in | std::ios::out);
}

void GrowingFile::follow(std::span<const InputRun> runs) {
    // A line only ever grows, by its count and then its hashes, so it covers what was written of it before.
    file.seekp(finished_bytes);
    for (std::size_t index = finished_runs; index < runs.size(); ++index) {
        const std::string line = input_line(runs[index], actions) + '\n';
        file << line;
        if (index + 1 < runs.size()) {
            ++finished_runs;
            finished_bytes += static_cast<std::streamoff>(line.size());
        }
    }
    if (!file.flush())
        fail_at({utf8_path(path)}, "cannot write it: {}", std::generic_category().message(errno));
}

} // namespace wend
