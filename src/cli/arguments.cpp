#include <wend/cli/arguments.hpp>

#include <wend/base/log.hpp>
#include <wend/base/version.hpp>
#include <wend/cli/render.hpp>

#include <CLI/CLI.hpp>

namespace wend {
namespace {

void add_render(CLI::App& app, int& status) {
    const auto options = std::make_shared<RenderOptions>();
    CLI::App* command = app.add_subcommand("render", "Draw a whole map as a picture");
    command->add_option("MAP", options->map, "A Tiled map or an LDtk project")->required();
    command->add_option("-o,--output", options->output, "The picture to write")->type_name("PNG")->required();
    command->add_flag("--no-objects", options->no_objects, "Leave out tile objects");
    command->add_option("--level", options->level, "The LDtk level to draw; by default the first")->type_name("NAME");
    command->callback([options, &status] { status = render_command(*options); });
}

} // namespace

int run_command_line(int count, const char* const* arguments) {
    CLI::App app("An engine for top-down action RPGs", "wend");
    app.set_version_flag("--version", std::string(engine_version()));
    app.require_subcommand(1);
    int status = 0;
    add_render(app, status);

    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    } catch (const Error& error) {
        write_to_terminal({LogLevel::error, error.place, error.cause});
        return 1;
    }
    return status;
}

} // namespace wend
