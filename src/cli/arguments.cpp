#include <wend/cli/arguments.hpp>

#include <wend/base/log.hpp>
#include <wend/base/version.hpp>

#include <CLI/CLI.hpp>

namespace wend {

int run_command_line(int count, const char* const* arguments) {
    CLI::App app("An engine for top-down action RPGs", "wend");
    app.set_version_flag("--version", std::string(engine_version()));
    app.require_subcommand(1);
    int status = 0;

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
