// An area's script is read and not run, since its body may need the party and the area's entities.

#include <wend/workshop/check/literals.hpp>

#include <wend/base/suggest.hpp>
#include <wend/game/areas/area_script.hpp>

namespace wend::check {
namespace {

class HookNames {
public:
    /// Those of the events that the engine and the library declare, and that the game's scripts send.
    explicit HookNames(const Inspection& inspection) {
        for (const auto& each : event_declarations)
            events.emplace(each.name);
        for (const auto& each : script_hook_declarations)
            events.emplace(each.name);
        for (const auto& [path, script] : inspection.scripts) {
            for (const CallSite& call : script.calls) {
                if ((call.name == "wend.emit" || call.name == ":send") && call.literal(0) != nullptr)
                    events.insert(call.literal(0)->text);
            }
        }
        for (const EmbeddedFile& file : library_files_of_engine()) {
            if (file.path == "wend/events.lua") {
                for (const Declaration& each : annotated_declarations(file.path, file.bytes)) {
                    if (each.sort == Declaration::field)
                        events.insert(each.name.substr(each.owner.size() + 1));
                }
            } else if (file.path.ends_with(".lua")) {
                library += file.bytes;
            }
        }
    }

    /// "" for a hook that is known, or near none.
    [[nodiscard]] std::string meant_by(const std::string& hook) const {
        const std::string event = hook.substr(3), nearest = nearest_name(event, events);
        // The library also has callbacks that are no events, such as a menu's.
        const bool is_known = events.contains(event) || library.find(hook + ' ') != std::string::npos ||
                              library.find(hook + '?') != std::string::npos;
        return is_known || nearest.empty() ? "" : "on_" + nearest;
    }

private:
    std::set<std::string> events;
    std::string library;
};

} // namespace

void check_area_hooks(Inspection& inspection, const Hooks& hooks, const Atlas& atlas) {
    std::optional<HookNames> names;
    for (const SurveyedArea& area : atlas.areas) {
        const auto script = inspection.scripts.find(area_script_of(inspection.files, area.map().path));
        if (script == inspection.scripts.end())
            continue;
        for (const auto& [hook, line] : script->second.hooks) {
            try {
                hooks.check_hook(hook, false);
            } catch (const Error& error) {
                inspection.error({script->first, line}, error.cause);
                continue;
            }
            if (hook == "on_enter" || hook == "on_leave")
                continue;
            if (!names)
                names.emplace(inspection);
            if (const std::string meant = names->meant_by(hook); !meant.empty())
                inspection.warn({script->first, line},
                                fmt::format(R"(nothing seems to set off "{}"; did you mean "{}"?)", hook, meant));
        }
    }
}

} // namespace wend::check
