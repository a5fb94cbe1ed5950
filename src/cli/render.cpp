#include <wend/cli/render.hpp>

#include <wend/base/limits.hpp>
#include <wend/base/path.hpp>
#include <wend/formats/map_reader.hpp>
#include <wend/game/locate.hpp>
#include <wend/platform/picture.hpp>
#include <wend/view/area_drawing.hpp>
#include <wend/view/whole_map.hpp>

namespace wend {

int render_command(const RenderOptions& options) {
    // Within Files a backslash parts folders, so a folder with one in its name must be the root.
    const std::string typed = typed_path(options.map), folder = folder_of(typed);
    const bool is_root = folder.find('\\') != std::string::npos;
    const Files files(native_path(is_root ? folder : "."));
    Log log;
    log.listener = write_to_terminal;

    const std::string path = is_root ? typed.substr(folder.size() + 1) : typed;
    const bool is_ldtk = extension_of(file_of_map(path)) == ".ldtk";
    if (!is_ldtk && !options.level.empty())
        fail_at({path}, "--level picks a level of an LDtk project, and this is not one");
    const Map map = MapReader(files, log).read(options.level.empty() ? path : path + '#' + options.level);

    const Viewpoint viewpoint = whole_map_viewpoint(map, !is_ldtk);
    const auto [width, height] = viewpoint.size;
    if (std::max(width, height) > limits::image_side)
        fail_at({path}, "its picture would be {} x {} px; the limit is {} a side", width, height, limits::image_side);

    Images images;
    DrawList list;
    AreaDrawing(map, images)
        .draw(list, viewpoint, 0, {}, {.objects = !options.no_objects, .parallax = false, .floors = false});
    const Picture picture = draw_picture(list, images, viewpoint.size, files, log);
    if (log.error_count() > 0)
        return 1;
    write_png(native_path(options.output), picture);
    return 0;
}

} // namespace wend
