#include <wend/cli/render.hpp>

#include <wend/base/limits.hpp>
#include <wend/base/path.hpp>
#include <wend/formats/map_reader.hpp>
#include <wend/game/locate.hpp>
#include <wend/platform/picture.hpp>
#include <wend/view/area_drawing.hpp>
#include <wend/view/whole_map.hpp>

namespace wend {
namespace {

bool has_text(const Map& map) {
    return std::any_of(map.layers.begin(), map.layers.end(), [](const Layer& layer) {
        return std::any_of(layer.objects.begin(), layer.objects.end(),
                           [](const MapObject& object) { return object.text != nullptr; });
    });
}

/// Those of the game that a map belongs to, if it does, with paths as the map's own are.
void add_game_fonts(Fonts& fonts, const std::string& map, const Files& files, Log& log) {
    const LocatedGame game = locate_game(map);
    if (game.start.is_bare_map)
        return;
    try {
        Log unheard;
        const Play play(game.files, unheard, game.start);
        const std::string root = utf8_path(std::filesystem::relative(game.files.root(), files.root()));
        for (const std::string& name : play.stage.fonts.names()) {
            FontDefinition definition = play.stage.fonts.definition_of(name);
            if (!definition.path.empty())
                definition.path = root + '/' + definition.path;
            fonts.add(name, definition);
        }
    } catch (const Error& error) {
        log.warn(error.place, error.cause + "; so text is in the built-in font");
    }
}

} // namespace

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
    Fonts fonts(files, images, log);
    if (!options.no_objects && has_text(map))
        add_game_fonts(fonts, options.map, files, log);
    Lettering lettering(files, images, fonts);
    DrawList list;
    AreaDrawing(map, images)
        .draw(list, viewpoint, 0, {},
              {.objects = !options.no_objects, .parallax = false, .floors = false, .lettering = &lettering});
    const Picture picture = draw_picture(list, images, viewpoint.size, files, log);
    if (log.error_count() > 0)
        return 1;
    write_png(native_path(options.output), picture);
    return 0;
}

} // namespace wend
