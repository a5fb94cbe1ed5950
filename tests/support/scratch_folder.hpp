#pragma once

#include <wend/base/files.hpp>
#include <wend/base/path.hpp>

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

namespace wend::test {

/// An empty folder that is removed with this object.
class ScratchFolder {
public:
    ScratchFolder() {
        std::string pattern = (std::filesystem::temp_directory_path() / "wend-test-XXXXXX").string();
        if (mkdtemp(pattern.data()) == nullptr)
            throw std::runtime_error("cannot make " + pattern);
        path = pattern;
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    void write(std::string_view file, std::string_view bytes) const { write_file(path / native_path(file), bytes); }

    std::filesystem::path path;
};

} // namespace wend::test
