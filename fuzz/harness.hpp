#pragma once

#include <wend/base/error.hpp>
#include <wend/base/files.hpp>

#include <cstdint>
#include <initializer_list>

namespace wend::fuzz {

/// The small game of the format tests, all in memory, so that no path in an input reaches the disk.
inline Files load_game() {
    const Files disk(WEND_FUZZ_GAME);
    Files files;
    for (const std::string& path : disk.list(""))
        files.overlay(path, disk.read(path));
    return files;
}

/// Calls `read(files)` with the input in place of each of these files in turn. Any fault but an Error is a finding.
template <class Read>
int try_as(std::initializer_list<const char*> paths, const std::uint8_t* data, std::size_t size, Read read) {
    static const Files game = load_game();
    for (const char* path : paths) {
        Files files = game;
        files.overlay(path, {data, data + size});
        try {
            (void)read(files);
        } catch (const Error&) {
        }
    }
    return 0;
}

} // namespace wend::fuzz
