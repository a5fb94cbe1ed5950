#include <wend/workshop/check/script_powers.hpp>

#include <wend/base/path.hpp>

namespace wend::check {

ScriptPowers::ScriptPowers(const Inspection& inspection) {
    for (const auto& [path, script] : inspection.scripts) {
        if (script.is_test())
            continue;
        for (const Literal& literal : script.literals) {
            const std::string_view setting =
                path == "game.lua" && !literal.keys.empty() ? literal.keys.front() : std::string_view();
            if (setting != "start" && setting != "scenarios")
                words.insert({literal.text, normal_path(literal.text), path_beside(path, literal.text)});
        }
        bool computes = false;
        for (const CallSite& call : script.calls) {
            const bool changes_layer = call.name.ends_with(".set_layer") || call.name.ends_with(".set_tile");
            if (changes_layer && call.literal(0) != nullptr)
                layers.insert(call.literal(0)->text);
            computes = computes || (changes_layer && call.literal(0) == nullptr);
            if (call.name == "wend.warp" && call.literal(1) != nullptr)
                places.insert(call.literal(1)->text);
        }
        for (const Literal& literal : computes ? script.literals : std::vector<Literal>{})
            layers.insert(literal.text);
        computes_layers = computes_layers || computes;
    }
}

std::unique_ptr<Terrain> ScriptPowers::opened(const SurveyedArea& area) const {
    const auto may_change = [&](const std::string& name) {
        return layers.contains(name) || (computes_layers && area.words.contains(name));
    };
    std::unique_ptr<Terrain> terrain;
    for (std::size_t number = 0; number < area.map().layers.size(); ++number) {
        const Layer& layer = area.map().layers[number];
        if (!may_change(layer.name) && std::none_of(layer.groups.begin(), layer.groups.end(), may_change))
            continue;
        if (!terrain)
            terrain = std::make_unique<Terrain>(*area.terrain);
        terrain->set_layer_enabled(number, false);
    }
    return terrain;
}

} // namespace wend::check
