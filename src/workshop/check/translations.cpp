#include <wend/workshop/check/literals.hpp>

#include <wend/base/path.hpp>
#include <wend/formats/translations.hpp>

namespace wend::check {
namespace {

/// A function that translates some of its arguments, counted from 0.
struct Translating {
    std::string_view name;
    std::size_t texts;                  ///< The first so many.
    std::optional<std::size_t> context; ///< The argument that tells two meanings of a text apart.
};

constexpr std::array<Translating, 5> translating = {{
    {"wend.translate", 1, 2},
    {"wend.translate_plural", 1, 4},
    {"wend.say", 1, {}},
    {"wend.ask", 2, {}},
    {"wend.ask_text", 1, {}},
}};

/// By context and text, where each is first written.
using Texts = std::map<std::pair<std::string, std::string>, Place>;

void add_said(Texts& texts, const ScriptText& script) {
    for (const CallSite& call : script.calls) {
        const auto function = std::find_if(translating.begin(), translating.end(),
                                           [&](const Translating& each) { return each.name == call.name; });
        if (function == translating.end() || call.options.contains("translate"))
            continue;
        // The speaker's. What `wend.translate` is given under that key is only a value.
        if (!function->context && call.options.contains("name")) {
            for (const Literal& literal : call.options.at("name"))
                texts.emplace(std::pair("", literal.text), Place{script.path, literal.line});
        }
        const bool has_context = function->context && *function->context < call.arguments.size();
        const Literal* context = has_context ? call.literal(*function->context) : nullptr;
        if (has_context && context == nullptr)
            continue;
        for (std::size_t argument = 0; argument < std::min(function->texts, call.arguments.size()); ++argument) {
            for (const Literal& literal : call.arguments[argument])
                texts.emplace(std::pair(has_context ? context->text : "", literal.text),
                              Place{script.path, literal.line});
        }
    }
}

void add_defined(Texts& texts, const Inspection& inspection, const Value& settings) {
    std::map<std::string, Place> written;
    for (const auto& [path, script] : inspection.scripts) {
        for (const Literal& literal : script.is_test() ? std::vector<Literal>{} : script.literals)
            written.emplace(literal.text, Place{path, literal.line});
    }
    const auto add = [&](const Value& text) {
        if (!text.is_string())
            return;
        const auto found = written.find(text.as_string());
        texts.emplace(std::pair("", text.as_string()), found != written.end() ? found->second : Place{"game.lua"});
    };
    for (const auto& [setting, title] : {std::pair("items", "name"), std::pair("quests", "title")}) {
        for (const auto& [key, entry] : settings[setting].is_table() ? settings[setting].as_table() : Value::Table{}) {
            add(entry[title].or_else(key));
            add(entry["description"]);
            for (const Value& stage : entry["stages"].is_list() ? entry["stages"].as_list() : Value::List{})
                add(stage["text"].or_else(stage));
        }
    }
}

std::string without_region(const std::string& language) {
    return language.substr(0, language.find_first_of("_-"));
}

} // namespace

void check_translations(Inspection& inspection, const Play& play) {
    std::map<std::string, Translations> files; // By path.
    for (const char* folder : {"translations", "wend/translations"}) {
        for (const std::string& path : inspection.files.list(folder, false)) {
            try {
                if (path.ends_with(".po"))
                    files.emplace(path, parse_translations(inspection.files.read(path), path));
            } catch (const Error& error) {
                inspection.error(error.place, error.cause);
            }
        }
    }
    Texts texts;
    for (const auto& [path, script] : inspection.scripts) {
        if (!script.is_test())
            add_said(texts, script);
    }
    add_defined(texts, inspection, play.settings.all);

    const Value source = play.settings.all["source_language"].or_else("en");
    for (const auto& [key, place] : texts) {
        const auto has_it = [&, &key = key](const std::string& language) {
            const auto is_in = [&](std::string_view folder) {
                const auto file = files.find(fmt::format("{}/{}.po", folder, language));
                return file != files.end() && file->second.find(key.first, key.second) != nullptr;
            };
            return is_in("translations") || is_in("wend/translations");
        };
        std::vector<std::string> lacking;
        for (const auto& [path, file] : files) {
            const std::string language = without_extension(path).substr(path.rfind('/') + 1);
            const bool is_source = source.is_string() && without_region(source.as_string()) == without_region(language);
            if (!path.starts_with("wend/") && !is_source && !has_it(language) && !has_it(without_region(language)))
                lacking.push_back(path);
        }
        if (!lacking.empty() && key.second.find_first_not_of(" 0123456789.,:;!?+-/") != std::string::npos)
            inspection.warn(place, fmt::format("no translation of {}; add it to {}", Value(key.second).describe(),
                                               fmt::join(lacking, ", ")));
    }
}

} // namespace wend::check
