#include <wend/editor/ui/dialogs.hpp>

#include <wend/editor/document/lua_text.hpp>
#include <wend/editor/ui/form.hpp>
#include <wend/formats/map_reader.hpp>

namespace wend::editor {
namespace {

/// Holds only plain values, since the game's Lua may be loaded again while it is open.
class SettingsForm {
public:
    explicit SettingsForm(const Catalog& catalog) {
        const Value& all = catalog.settings();
        const auto shown = [](const Value& value) {
            return value.is_string() ? value.as_string() : std::string(value.is_nil() ? "" : "(as game.lua has it)");
        };
        title = shown(all["title"]);
        texts = {{"start.map", shown(all["start"]["map"])},
                 {"start.at", shown(all["start"]["at"])},
                 {"hero", shown(all["hero"].or_else("playable"))}};
        for (const Value& member : all["party"].as_list("party")) {
            party.push_back(shown(member));
            is_party_plain = is_party_plain && member.is_string();
        }
        for (const PrefabInfo& prefab : catalog.prefabs) {
            if (prefab.is_character)
                characters.push_back(prefab.name);
        }
    }

    bool operator()(Desk& desk) {
        const std::string old_title = title;
        first_text("title", title);
        if (title != old_title)
            changes["title"] = title;
        if (choice_row("starts in", "start.map", desk.work.maps)) {
            texts["start.at"] = "";
            changes["start.at"] = {};
        }
        choice_row("at", "start.at", spawns_of(desk.work));
        choice_row("hero", "hero", characters);
        party_rows();
        note("Only what you change is written to game.lua.");
        return confirm(desk, "Apply", [&] { return write(desk.work); });
    }

private:
    bool choice_row(const char* name, const std::string& key, const std::vector<std::string>& choices) {
        label(name);
        const auto chosen = choice_field(key, texts[key].empty() ? "(the first)" : texts[key], choices);
        if (!chosen || choices[*chosen] == texts[key])
            return false;
        changes[key] = texts[key] = choices[*chosen];
        return true;
    }

    std::vector<std::string> spawns_of(Workspace& work) {
        std::vector<std::string> names;
        if (work.project.exists(file_of_map(texts["start.map"])))
            work.attempt([&] {
                const auto area = work.project.area(texts["start.map"]);
                for (const ObjectRef each : objects_of(area->map)) {
                    if (const MapObject& object = each.in(area->map);
                        object.class_name == "spawn" && !object.name.empty())
                        names.push_back(object.name);
                }
            });
        return names;
    }

    void party_rows() {
        if (!is_party_plain)
            return note("The party is written out as tables, so change it in game.lua.");
        std::vector<std::string> choices = characters;
        choices.insert(choices.begin(), "(none)");
        for (std::size_t index = 0; index <= party.size(); ++index) {
            label(index == 0 ? "followers" : "");
            const auto chosen =
                choice_field(fmt::format("party {}", index), index < party.size() ? party[index] : "(none)", choices);
            if (!chosen)
                continue;
            party.resize(std::max(party.size(), index + 1));
            party[index] = choices[*chosen];
            std::erase(party, choices.front());
            changes["party"] = Value::List(party.begin(), party.end());
        }
    }

    bool write(Workspace& work) const {
        const bool worked = work.change("Change game.lua", [&](Edit& edit) {
            std::string text = edit.project.text("game.lua");
            try {
                for (const auto& [key, value] : changes)
                    text = with_lua_field(text, key, value);
            } catch (const Error& error) {
                throw error.placed({"game.lua"});
            }
            edit.write("game.lua", text);
        });
        if (worked)
            work.reload_catalog();
        return worked;
    }

    std::string title;
    std::map<std::string, std::string> texts;
    std::vector<std::string> party, characters;
    bool is_party_plain = true;
    std::map<std::string, Value> changes;
};

} // namespace

void ask_for_settings(Desk& desk) {
    if (desk.work.is_bare_map)
        fail("this map is in no game");
    desk.work.reload_catalog();
    if (desk.work.catalog->error.empty())
        ask(desk, "The game", SettingsForm(*desk.work.catalog));
}

} // namespace wend::editor
