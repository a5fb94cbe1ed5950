#pragma once

#include <wend/editor/document/project.hpp>

namespace wend::editor {

/// Makes a .tmx or .tmj file with two tile layers and an object layer. It has the tileset files and background of
/// `like`, if given.
void new_map(Edit& edit, const std::string& path, Size size, Size tile_size, const Area* like = nullptr);

/// Gives a finite map another size in tiles, and moves everything in it by `shift` tiles.
void resize_map(Edit& edit, const std::string& map, Size size, TileIndex shift);

/// Moves a map and its script. Mends its own paths, the properties that name it, worlds, and each Lua string that is
/// its path. Gives what is left for the maker to know.
std::string rename_map(Edit& edit, const std::string& from, const std::string& to);
/// Copies a map and its script. What led within the map leads within the copy, whose objects have no `save_id`.
void duplicate_map(Edit& edit, const std::string& from, const std::string& to);
/// With its script, and its place in any world's list.
void delete_map(Edit& edit, const std::string& map);

} // namespace wend::editor
