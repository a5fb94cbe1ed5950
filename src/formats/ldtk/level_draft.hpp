#pragma once

#include <wend/base/log.hpp>
#include <wend/formats/ldtk/project.hpp>
#include <wend/map/map.hpp>

namespace wend::ldtk {

/// A level on its way to being a map.
class LevelDraft {
public:
    LevelDraft(Project& of_project, const Level& of_level, Log& game_log)
        : project(of_project), level(of_level), log(game_log) {}

    /// Gives the map a tileset, and returns its first gid.
    std::uint32_t add_tileset(Tileset tileset);
    /// A tile that is any part of an image. With a `fit`, as in Tileset, it keeps its aspect.
    [[nodiscard]] Cell cell_showing(const ImageSource& image, Rect part, std::optional<MapPoint> fit);
    /// Puts a layer over the others.
    void add_layer(Layer layer);

    Project& project;
    const Level& level;
    Log& log;
    Map map;

private:
    std::uint32_t next_gid = 1;
    std::int64_t cells = 0;
    std::map<std::tuple<std::string, int, int, int, int, bool, double, double, const Collage*>, Cell> pictures;
};

} // namespace wend::ldtk
