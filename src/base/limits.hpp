#pragma once

#include <cstddef>
#include <cstdint>

/// What the engine promises to handle. Input past these is refused; docs/limits.md lists them for users.
namespace wend::limits {

constexpr int map_side = 4096;                  ///< Tiles. An infinite map may occupy as many, in any shape.
constexpr int coordinate = 1 << 20;             ///< Pixels from the origin, either way.
constexpr int layers = 256;                     ///< In one map.
constexpr std::int64_t cells = 64 << 20;        ///< In all the layers of one map.
constexpr int nesting = 64;                     ///< Groups, templates, properties, prefabs and parents.
constexpr int image_side = 16384;               ///< Pixels.
constexpr std::size_t entities = 1'000'000;     ///< Alive at once.
constexpr std::size_t lua_memory = 512U << 20U; ///< Bytes.
constexpr std::size_t file_size = 512U << 20U;  ///< Bytes.

} // namespace wend::limits
