#include <wend/workshop/pack/pack.hpp>

#include <wend/base/path.hpp>
#include <wend/base/text.hpp>
#include <wend/formats/json.hpp>
#include <wend/game/game.hpp>
#include <wend/workshop/pack/contents.hpp>
#include <wend/workshop/pack/output_folder.hpp>
#include <wend/workshop/pack/runtimes.hpp>

namespace wend {
namespace {

namespace fs = std::filesystem;

std::string packed_title(const Files& files) {
    Log unheard; // The check has said the same.
    const Files with_art = with_library_art(files);
    return Play(with_art, unheard, {}).settings.title;
}

/// The title, as far as every system takes it for a file's name.
std::string program_name(std::string_view title) {
    constexpr std::size_t longest = 100;
    std::string name;
    for (const char letter : title) {
        if (letter != ' ' && is_portable_file_name(std::string{'a', letter, 'a'}))
            name += letter;
        else if (!name.ends_with(' '))
            name += ' ';
    }
    name = name.substr(std::min(name.find_first_not_of(" .-"), name.size()), longest);
    while (!name.empty() && (!is_utf8(name) || name.back() == ' ' || name.back() == '.'))
        name.pop_back();
    const std::string lower = lower_case(name);
    const bool is_taken = lower == "game" || lower == "licences" || lower == "play";
    return is_portable_file_name(name) && !is_taken ? name : name.empty() ? "Play game" : "Play " + name;
}

std::string escaped_for_html(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("&<>\"'").find(letter) != std::string_view::npos)
            escaped += fmt::format("&#{};", static_cast<int>(letter));
        else
            escaped += letter;
    }
    return escaped;
}

std::string with_title_filled_in(std::string page, std::string_view title) {
    constexpr std::string_view gap = "{{title}}";
    const std::string filling = escaped_for_html(title);
    for (std::size_t at = page.find(gap); at != std::string::npos; at = page.find(gap, at + filling.size()))
        page.replace(at, gap.size(), filling);
    return page;
}

std::string write_native(shipping::OutputFolder& output, const Files& game, const PackOptions& options) {
    const std::string name = program_name(packed_title(game)) + (options.target == "windows" ? ".exe" : "");
    for (const std::string& path : game.list(""))
        output.append("game/" + path, game.read(path));
    output.append(name, Files(options.runtime).read(runtime_entry(options.target)));
    output.make_executable(name);
    if (options.target == "linux") {
        // For launchers and scripts, which need one name whatever the title is.
        output.append("play", fmt::format("#!/bin/sh\nexec \"$(dirname \"$(readlink -f \"$0\")\")\"/{} \"$@\"\n",
                                          shell_word(name)));
        output.make_executable("play");
    }
    return name;
}

std::string write_web(shipping::OutputFolder& output, const Files& game, const PackOptions& options) {
    const std::string title = packed_title(game);
    const std::string page = runtime_entry(options.target);
    Value::List index;
    for (const std::string& path : game.list("")) {
        const std::string bytes = game.read(path);
        output.append("game.data", bytes);
        index.emplace_back(Value::Table{{"path", path}, {"size", static_cast<std::int64_t>(bytes.size())}});
    }
    output.append("game.json", to_json(Value::Table{{"version", 1}, {"title", title}, {"files", index}}) + '\n');
    output.append(page, with_title_filled_in(Files(options.runtime).read(page), title));
    return page;
}

} // namespace

PackReport pack_game(const fs::path& game, const PackOptions& options) {
    shipping::OutputFolder output(options.output, game);
    shipping::Contents contents = shipping::gather_contents(game, options.target == "windows");
    PackReport report{.findings = shipping::check_contents(contents, game, options.check)};
    const auto is_error = [](const Finding& finding) { return finding.severity == Severity::error; };
    if (std::any_of(report.findings.begin(), report.findings.end(), is_error))
        return report;

    const Files runtime(options.runtime);
    for (const std::string& path : runtime.list("")) {
        if (path != runtime_entry(options.target))
            output.append(path, runtime.read(path));
    }
    report.entry = (options.target == "web" ? write_web : write_native)(output, contents.files, options);
    report.game_files = contents.files.list("").size();
    report.bytes = output.bytes_written();
    output.commit();
    return report;
}

} // namespace wend
