#include <wend/workshop/check/texts.hpp>

#include <wend/formats/json.hpp>
#include <wend/formats/translations.hpp>
#include <wend/game/player/translation.hpp>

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

class TextFinder {
public:
    explicit TextFinder(const Inspection& inspection) {
        for (const auto& [path, script] : inspection.scripts) {
            if (script.is_test())
                continue;
            for (const CallSite& call : script.calls)
                add_said(path, call);
            for (const Literal& literal : script.literals)
                written.emplace(literal.text, Place{path, literal.line});
        }
    }

    void add_defined(const Value& settings) {
        const auto add_value = [&](const Value& text) {
            if (!text.is_string())
                return;
            const auto found = written.find(text.as_string());
            add({.original = text.as_string(), .place = found != written.end() ? found->second : Place{"game.lua"}});
        };
        if (const Value& screen = settings["title_screen"]; !screen.or_else(false).is_false())
            add_value(screen["heading"].or_else(screen["picture"].is_nil() ? settings["title"] : Value()));
        for (const std::string_view setting : {"items", "quests", "skills", "statuses"}) {
            const bool is_named_by_key = setting == "items" || setting == "quests";
            const Value& all = settings[setting];
            for (const auto& [key, entry] : all.is_table() ? all.as_table() : Value::Table{}) {
                add_value(
                    entry[setting == "quests" ? "title" : "name"].or_else(is_named_by_key ? Value(key) : Value()));
                add_value(entry["description"]);
                for (const Value& stage : entry["stages"].is_list() ? entry["stages"].as_list() : Value::List{})
                    add_value(stage["text"].or_else(stage));
            }
        }
    }

    void add(TranslatableText text) {
        if (!has_words(text.original))
            return;
        const auto [known, is_new] = numbers.emplace(std::pair(text.context, text.original), texts.size());
        if (is_new)
            texts.push_back(std::move(text));
        else if (!text.plural.empty())
            texts[known->second].plural = text.plural;
    }

    std::vector<TranslatableText> texts;

private:
    void add_said(const std::string& path, const CallSite& call) {
        if (call.name == "wend.shop" && call.options.contains("title")) {
            for (const Literal& literal : call.options.at("title"))
                add({.original = literal.text, .place = {path, literal.line}});
        }
        const auto function = std::find_if(translating.begin(), translating.end(),
                                           [&](const Translating& each) { return each.name == call.name; });
        if (function == translating.end() || call.options.contains("translate"))
            return;
        // The speaker's. What `wend.translate` is given under that key is only a value.
        if (!function->context && call.options.contains("name")) {
            for (const Literal& literal : call.options.at("name"))
                add({.original = literal.text, .place = {path, literal.line}});
        }
        const bool has_context = function->context && *function->context < call.arguments.size();
        const Literal* context = has_context ? call.literal(*function->context) : nullptr;
        if (has_context && context == nullptr)
            return;
        const bool has_plural = call.name == "wend.translate_plural";
        for (std::size_t argument = 0; argument < std::min(function->texts, call.arguments.size()); ++argument) {
            for (const Literal& literal : call.arguments[argument]) {
                const Literal& many = call.literal(1) != nullptr ? *call.literal(1) : literal;
                add({has_context ? context->text : "",
                     literal.text,
                     has_plural ? many.text : "",
                     {path, literal.line}});
            }
        }
    }

    std::map<std::string, Place> written;                               ///< Where each string first is.
    std::map<std::pair<std::string, std::string>, std::size_t> numbers; ///< Among `texts`, by context and original.
};

} // namespace

std::vector<TranslatableText> find_texts(const Inspection& inspection, const Play& play, const Atlas& atlas) {
    TextFinder finder(inspection);
    finder.add_defined(play.settings.all);
    for (const SurveyedArea& area : atlas.areas) {
        // The list of saves shows it.
        if (const Value& name = area.map().properties["name"]; name.is_string())
            finder.add({.original = name.as_string(), .place = {area.map().path}});
        for (const Layer& layer : area.map().layers) {
            for (const MapObject& object : layer.objects) {
                if (object.text && object.visible)
                    finder.add({.original = object.text->words, .place = {area.map().path, object.line}});
            }
        }
    }
    for (const Binding& own : std::span(play.world.controls.bindings).subspan(built_in_actions.size()))
        finder.add({.original = caption_of_action(own.action), .place = {"game.lua"}});
    std::stable_sort(finder.texts.begin(), finder.texts.end(), [](const auto& one, const auto& other) {
        return std::tie(one.place.file, one.place.line) < std::tie(other.place.file, other.place.line);
    });
    return std::move(finder.texts);
}

void check_encodings(Inspection& inspection, const std::vector<TranslatableText>& texts) {
    std::set<std::string> noted;
    const auto require_utf8 = [&](const std::string& text, const Place& place) {
        if (!is_utf8(text) && noted.insert(place.file).second)
            inspection.warn(place,
                            "this text is not UTF-8, so it cannot be shown or translated; save the file as UTF-8");
    };
    for (const auto& [path, script] : inspection.scripts) {
        if (is_utf8(inspection.files.read(path)))
            continue;
        for (const Literal& literal : script.literals)
            require_utf8(literal.text, {path, literal.line});
    }
    for (const TranslatableText& text : texts)
        require_utf8(text.context + text.original + text.plural, text.place);
}

} // namespace wend::check
