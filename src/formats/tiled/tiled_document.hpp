#pragma once

#include <wend/base/files.hpp>
#include <wend/formats/document.hpp>

namespace wend::tiled {

/// Reads a map, tileset or template in either syntax. XML is given the shape of Tiled's JSON, so that one reader serves
/// both. `kind` is "map", "tileset" or "template"; a file of another kind is an Error.
[[nodiscard]] Document read_document(const Files& files, const std::string& path, std::string_view kind);

} // namespace wend::tiled
