#pragma once

#include <wend/editor/tools/gestures.hpp>

#include <editor/tiny_game.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wend::editor {

/// The tiny game in a workspace.
class Tools : public testing::Test {
protected:
    /// In tiles, from middle to middle.
    void stroke(Tool tool, MapPoint from, MapPoint to, Pointer keys = {}) {
        if (work.tool != tool)
            work.choose(tool);
        keys.at = {from.x * 16 + 8, from.y * 16 + 8};
        press(work, keys);
        keys.at = {to.x * 16 + 8, to.y * 16 + 8};
        drag(work, keys);
        release(work);
    }

    void click(Tool tool, MapPoint at) { stroke(tool, at, at); }

    /// Each tile's id in hexadecimal, row by row.
    [[nodiscard]] std::string picture(std::size_t layer = 0) const {
        std::string text;
        for (const TileIndex tile : work.map().extent) {
            const Cell cell = work.map().layers.at(layer).cells.at(tile);
            text += tile.x == 0 && tile.y > 0 ? " " : "";
            text += cell.empty() ? "." : fmt::format("{:x}", cell.gid() - 1);
        }
        return text;
    }

    [[nodiscard]] const MapObject& object(std::size_t index) const { return ObjectRef{1, index}.in(work.map()); }

    /// A map of the tiny game's size and tileset, with these objects on its second layer.
    void write_map(const std::string& path, std::string_view objects, std::string_view properties = "") {
        folder.write(
            path, fmt::format(R"(<map width="4" height="4" tilewidth="16" tileheight="16">{})"
                              R"(<tileset firstgid="1" source="tiles.tsx"/><layer name="ground"><data encoding="csv">)"
                              R"(1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data></layer><objectgroup>{}</objectgroup></map>)",
                              properties, objects));
    }

    /// Properties in XML, all of them strings.
    static std::string strings(const std::map<std::string, std::string>& values) {
        std::string text;
        for (const auto& [name, value] : values)
            text += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
        return "<properties>" + text + "</properties>";
    }

    /// An object of one tile, in the top row.
    static std::string thing(int id, std::string_view type, std::string_view name,
                             const std::map<std::string, std::string>& values = {}) {
        return fmt::format(R"(<object id="{}" type="{}" name="{}" x="{}" y="0" width="16" height="16">{}</object>)", id,
                           type, name, (id - 1) * 16, strings(values));
    }

    void change(const std::function<void(Edit&)>& edit) { ASSERT_TRUE(work.change("", edit)) << work.notice.text; }

    test::ScratchFolder folder;
    Workspace work{(test::write_tiny_game(folder), Files(folder.path)), false, ""};
};

} // namespace wend::editor
