#include <wend/workshop/check/literals.hpp>

#include <wend/base/path.hpp>
#include <wend/base/suggest.hpp>
#include <wend/formats/map_reader.hpp>
#include <wend/game/reloading/file_kinds.hpp>

namespace wend::check {
namespace {

/// Whether a string is a path, and not a sentence or a pattern that ends like one.
bool names_file(const Literal& literal, bool in_test) {
    const std::string file = file_of_map(literal.text);
    const std::string extension = extension_of(file);
    const bool is_sentence = file.find(' ') < file.find('/') && file.find('/') == std::string::npos;
    const bool is_known = is_image_file(file) || is_sound_file(file) || is_font_file(file) || is_map_path(file) ||
                          extension == ".mp3" || extension == ".flac";
    // A test's picture is written where it is absent.
    return literal.is_whole && is_known && file.size() > extension.size() &&
           file.find_first_of("%*\n") == std::string::npos && !is_sentence && !(in_test && extension == ".png");
}

class LiteralCheck {
public:
    LiteralCheck(Inspection& of_inspection, Scripts& of_scripts, const Atlas& of_atlas)
        : inspection(of_inspection), scripts(of_scripts), atlas(of_atlas) {
        for (Declaration& each : scripts.api.declarations()) {
            if (each.is_function())
                functions.emplace(each.name, std::move(each));
        }
        for (const EmbeddedFile& file : library_files_of_engine())
            add_module(std::string(file.path));
        for (const std::string& path : inspection.files.list(""))
            add_module(path);
        for (const auto& [path, script] : inspection.scripts)
            defined.insert(script.defined.begin(), script.defined.end());
    }

    void check(const ScriptText& script) {
        for (const CallSite& call : script.calls) {
            try {
                check_call(script, call);
            } catch (const Error& error) {
                if (!inspection.has_error_at(script.path, call.line))
                    inspection.error({script.path, call.line}, error.cause);
            }
        }
        std::set<std::string> relative;
        for (const CallSite& call : script.calls) {
            if (call.name == "wend.area.file" && call.literal(0) != nullptr)
                relative.insert(call.literal(0)->text);
        }
        for (const Literal& literal : script.literals) {
            // A warp's `map` is relative to the map that holds it.
            const bool is_in_warp = !literal.keys.empty() && literal.keys.back() == "map" && script.path != "game.lua";
            // These settings speak of another engine's files, and of maps that are gone.
            const std::string_view setting = literal.keys.empty() ? std::string_view() : literal.keys.front();
            const bool is_foreign = setting == "adopt" || setting == "renamed_maps" || setting == "migrate";
            if (names_file(literal, script.is_test()) && !relative.contains(literal.text) && !is_foreign &&
                !(is_in_warp && !literal.text.starts_with("maps/")))
                inspection.require_file(file_of_map(normal_path(literal.text)), {script.path, literal.line});
        }
    }

private:
    void add_module(const std::string& path) {
        if (!path.ends_with(".lua"))
            return;
        std::string name = without_extension(path);
        std::replace(name.begin(), name.end(), '/', '.');
        modules.insert({name, name.ends_with(".init") ? without_extension(name) : name});
    }

    void check_names(const Parameter& parameter, const std::vector<Literal>& given) {
        const ValueType* type = scripts.api.types.of(parameter.type).strings();
        for (const Literal& each : given) {
            if (type != nullptr && !type->refers_to.empty())
                scripts.validator.walk(each.text, *type, "", {});
        }
    }

    void check_call(const ScriptText& script, const CallSite& call) {
        if (call.name == "require" && call.literal(0) != nullptr) {
            std::string name = call.literal(0)->text;
            std::replace(name.begin(), name.end(), '/', '.');
            if (!modules.contains(name))
                fail("no module \"{}\"{}", name, did_you_mean(name, modules));
        }
        if (call.name == "wend.warp" && call.literal(0) != nullptr && call.literal(1) != nullptr) {
            Exit exit{.place = {script.path, call.literal(0)->line},
                      .destination = {normal_path(call.literal(0)->text), call.literal(1)->text}};
            resolve_exit(inspection, atlas, exit);
        }
        if (const auto found = functions.find(call.name); found != functions.end()) {
            for (std::size_t i = 0; i < std::min(found->second.parameters.size(), call.arguments.size()); ++i)
                check_names(found->second.parameters[i], call.arguments[i]);
        } else if (call.name.starts_with("wend.") && !defined.contains(call.name) && !script.is_test()) {
            const std::string nearest = nearest_name(call.name, keys_of(functions));
            if (!nearest.empty() && edit_distance(nearest, call.name) <= 2)
                fail("no function {}; did you mean {}?", call.name, nearest);
        }
    }

    Inspection& inspection;
    Scripts& scripts;
    const Atlas& atlas;
    std::map<std::string, Declaration> functions;
    std::set<std::string> modules, defined;
};

} // namespace

void check_literals(Inspection& inspection, Scripts& scripts, const Atlas& atlas) {
    LiteralCheck literals(inspection, scripts, atlas);
    for (const auto& [path, script] : inspection.scripts)
        literals.check(script);
}

} // namespace wend::check
