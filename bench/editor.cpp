#include "harness.hpp"

#include <wend/editor/edits/map_edits.hpp>
#include <wend/editor/edits/object_edits.hpp>
#include <wend/editor/edits/tileset_edits.hpp>
#include <wend/editor/tools/gestures.hpp>
#include <wend/editor/tools/map_view.hpp>
#include <wend/platform/picture.hpp>

// The editor's work on a large map, against the same on a small one. A frame is the map's draw list and the minimap;
// what SDL and the panels then do follows the window, and bench_frame measures SDL's part.

namespace wend::editor {
namespace {

struct Times {
    double stroke, frame, stroke_and_frame, object, save;
};

Times measure(int side) {
    const std::string path = "map.tmx";
    Files files;
    files.overlay("tiles.png", encode_png({{64, 16}, std::vector<Color>(std::size_t{64} * 16)}));
    Workspace work(files, true, "");
    work.change("", [&](Edit& edit) { new_map(edit, path, {side, side}, {16, 16}); });
    work.change("", [&](Edit& edit) { add_tileset_from_image(edit, path, "tiles.png", {}); });
    work.open(path);
    for (const std::size_t layer : {0U, 1U})
        Easel{work.project, path, layer}.cover(work.map().extent, {{1, 1}, {{1}}});
    work.change("", [&](Edit& edit) { add_object(edit, path, 2, {.class_name = "spawn"}); });
    work.choose(Tool::brush);

    MapView view;
    Minimap minimap;
    DrawList list;
    std::uint32_t count = 0;
    const MapPoint middle{work.view.centre_x, work.view.centre_y};
    const auto stroke = [&] {
        work.stamp = {{1, 1}, {{2 + ++count % 2}}};
        press(work, {{middle.x - 320, middle.y}});
        drag(work, {{middle.x + 320, middle.y}});
        release(work);
        bench::require(work.map().layers[0].cells.at(work.tile_under(middle)) == work.stamp.at({}), "a painted tile");
    };
    const auto frame = [&] {
        view.draw(list, work, Pointer{middle}, 0);
        minimap.update(work);
        bench::require(list.commands.size() > 2 * 40 * 40, "a view full of tiles");
    };
    const auto each_of_many = [](const auto& action) {
        constexpr int many = 40;
        return bench::typical_seconds_for([&] {
                   for (int done = 0; done < many; ++done)
                       action();
               }) /
               many;
    };
    return {each_of_many(stroke), each_of_many(frame), each_of_many([&] {
                stroke();
                frame();
            }),
            bench::typical_seconds_for([&] { work.change("", [&](Edit& edit) { add_object(edit, path, 2, {}); }); }, 3),
            bench::typical_seconds_for(
                [&] {
                    stroke();
                    bench::require(!work.project.text(path).empty(), "a file");
                },
                3)};
}

} // namespace
} // namespace wend::editor

int main() {
    using wend::bench::print_share;
    const auto small = wend::editor::measure(50), large = wend::editor::measure(1000);
    print_share("A stroke of 41 tiles, on 1000 x 1000", large.stroke, "50 x 50", small.stroke);
    print_share("A frame, on 1000 x 1000", large.frame, "50 x 50", small.frame);
    print_share("A stroke and the frame after it, on 1000 x 1000", large.stroke_and_frame, "50 x 50",
                small.stroke_and_frame);
    print_share("Placing an object, which reads the map anew", large.object, "50 x 50", small.object);
    print_share("Making the text to save", large.save, "50 x 50", small.save);
}
