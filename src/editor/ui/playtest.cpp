#include <wend/editor/ui/playtest.hpp>

#include <wend/editor/ui/dialogs.hpp>
#include <wend/editor/ui/field_row.hpp>
#include <wend/editor/ui/widgets.hpp>
#include <wend/game/game.hpp>
#include <wend/platform/devices.hpp>
#include <wend/platform/pacer.hpp>
#include <wend/platform/speaker.hpp>

#include <SDL.h>

namespace wend::editor {
namespace {

Start start_of(const Desk& desk) {
    const Workspace& work = desk.work;
    const MapPoint at = desk.pointer ? desk.pointer->at : MapPoint{work.view.centre_x, work.view.centre_y};
    return {.is_bare_map = work.is_bare_map,
            .map = work.map_path,
            .at = Value::Table{{"x", std::round(at.x)}, {"y", std::round(at.y)}}};
}

std::string text_of(const Value& value) {
    std::vector<std::string> parts;
    if (value.is_list()) {
        for (const Value& item : value.as_list())
            parts.push_back(text_of(item));
    } else if (value.is_table()) {
        for (const auto& [key, item] : value.as_table())
            parts.push_back(fmt::format("{} = {}", key, text_of(item)));
    } else {
        return value.is_string() ? value.as_string() : value.describe();
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

class Playtest {
public:
    explicit Playtest(Desk& of_desk)
        : desk(of_desk), window(desk.screen.window), game(desk.work.project.files_now(), log, start_of(desk)),
          renderer(window.renderer(), game.files, log), devices(log), speaker(game.files, log) {
        follow_game();
    }

    /// False once the user returns to the editor.
    bool frame() {
        const Pacer::Frame due = pacer.begin_frame();
        desk.screen.begin_frame(false, [this](const SDL_Event& event) { hear(event); });
        for (const KeyPress press : desk.screen.keys)
            obey(press.key);
        for (int count = paused ? std::exchange(steps, 0) : due.ticks; count > 0; --count) {
            game.tick(devices.take());
            follow_game();
        }
        const Size size = desk.screen.size();
        panel(
            "playing", {0, 0, size.width, 35}, [this] { controls(); }, ImGuiWindowFlags_NoScrollbar);
        if (inspects)
            desk.work.attempt([&] {
                panel("live", {size.width - 328, 35, 328, size.height - 35}, [this] { inspector(); });
            });
        window.set_view(game.view());
        const Rect shown = letterbox(game.view(), size);
        desk.screen.begin_drawing(shown);
        game.draw(list, {{shown.width, shown.height}, paused ? 1 : due.fraction});
        renderer.draw(list, game.play().stage.images);
        desk.screen.end_frame();
        if (!window.has_vsync())
            pacer.sleep();
        return !returns;
    }

private:
    void hear(const SDL_Event& event) {
        const ImGuiIO& io = ImGui::GetIO();
        if (event.type == SDL_QUIT) {
            returns = true;
            ask_before_quitting(desk);
        }
        if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET) {
            renderer.forget_textures();
            desk.renderer.forget_textures();
        }
        if (!(event.type == SDL_KEYDOWN && io.WantTextInput) &&
            !(event.type == SDL_MOUSEBUTTONDOWN && io.WantCaptureMouse))
            devices.handle(event, window);
    }

    void obey(int key) {
        returns = returns || key == SDLK_F5;
        inspects ^= key == SDLK_F3;
        paused = key == SDLK_F10 || paused != (key == SDLK_F6);
        steps += key == SDLK_F10 ? 1 : 0;
        if (DebugSwitches& debug = game.play().stage.debug; key == SDLK_F1)
            debug = debug.any() ? DebugSwitches{} : DebugSwitches{true, true, true};
    }

    void follow_game() {
        Play& play = game.play();
        if (bindings != play.world.controls.bindings)
            devices.bind(bindings = play.world.controls.bindings);
        devices.want_text(play.stage.text_wanted > 0 || ImGui::GetIO().WantTextInput);
        speaker.play(play.stage.sounds);
        if (std::exchange(watched_play, &play) != &play || !watched)
            watched = play.world.leader();
    }

    void controls() {
        const auto button = [this](const char* name, int key, bool on) {
            if (toggle_button(name, on))
                obey(key);
            ImGui::SameLine();
        };
        button("Back to the editor (F5)", SDLK_F5, false);
        button("Pause (F6)", SDLK_F6, paused);
        button("Step (F10)", SDLK_F10, false);
        button("Inspector (F3)", SDLK_F3, inspects);
        button("Colliders (F1)", SDLK_F1, game.play().stage.debug.any());
        ImGui::TextDisabled("%s", fmt::format("  tick {}", game.play().world.tick).c_str());
        const auto is_fault = [](const LogLine& line) { return line.level >= LogLevel::warning; };
        if (const auto last = std::find_if(log.history().rbegin(), log.history().rend(), is_fault);
            last != log.history().rend()) {
            ImGui::SameLine();
            ImGui::TextColored(ImColor(alarm), "%s", last->to_string().c_str());
            tooltip(last->to_string());
        }
    }

    /// Nil for a field that this entity cannot answer.
    Value value_of(const Field& field) {
        try {
            return field.get(game.play().world, watched);
        } catch (const Error&) {
            return {};
        }
    }

    void fields_of(const ComponentType& type) {
        World& world = game.play().world;
        ImGui::PushID(type.name.c_str());
        for (const Field& field : type.fields) {
            const Value value = value_of(field);
            std::optional<FieldInfo> info = field.set ? field_like(field.name, value) : std::nullopt;
            if (!info) {
                label(field.name, field.description, false);
                note(text_of(value));
                continue;
            }
            info->description = field.description;
            info->fallback = value;
            try {
                if (const std::optional<Value> typed = field_row(desk, *info, {}))
                    type.set(world, watched, field, *typed);
            } catch (const Error& error) {
                log.error(error);
            }
        }
        ImGui::PopID();
    }

    void inspector() {
        Play& play = game.play();
        ImGui::BeginChild("entities", {0, 170});
        for (const Entity entity : play.world.with<Position>()) {
            const std::string name = fmt::format(
                "{}{}", name_of(entity),
                entity.has<Source>() ? fmt::format("  (object {})", entity.get<Source>().place.object) : "");
            ImGui::PushID(&entity.get<Position>());
            if (ImGui::Selectable(name.empty() ? "(no name)" : name.c_str(), entity == watched))
                watched = entity;
            ImGui::PopID();
        }
        ImGui::EndChild();
        if (!watched)
            return;
        heading(name_of(watched));
        ImGui::BeginChild("fields");
        fields_of(play.scripts.schema.entity);
        for (const ComponentType& type : play.scripts.schema.components) {
            if (watched.holds(type.id) && ImGui::CollapsingHeader(type.name.c_str()))
                fields_of(type);
        }
        ImGui::EndChild();
    }

    Desk& desk;
    Window& window;
    Log log;
    Game game;
    Renderer renderer;
    Devices devices;
    Speaker speaker;
    Pacer pacer;
    DrawList list;
    std::vector<Binding> bindings;
    const Play* watched_play = nullptr; ///< Loading a save replaces it, and its entities.
    Entity watched;
    bool paused = false, inspects = false, returns = false;
    int steps = 0;
};

} // namespace

void play_from_here(Desk& desk) {
    Playtest playtest(desk);
    while (playtest.frame()) {
    }
}

} // namespace wend::editor
