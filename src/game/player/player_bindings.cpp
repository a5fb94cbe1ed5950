#include <wend/game/player/player_bindings.hpp>

#include <wend/base/suggest.hpp>
#include <wend/game/progress/population.hpp>
#include <wend/game/progress/saving.hpp>
#include <wend/game/progress/slots.hpp>
#include <wend/script/bindings/bindings.hpp>
#include <wend/script/bindings/text.hpp>
#include <wend/view/area_drawing.hpp>

namespace wend {
namespace {

Value summary_of(const Slot& slot) {
    if (!slot.problem.empty())
        return Value::Table{{"slot", slot.name}, {"problem", slot.problem}};
    return Value::Table{{"slot", slot.name},
                        {"map", slot.map},
                        {"area", slot.area_name},
                        {"play_time", static_cast<double>(slot.ticks_played) / 60},
                        {"party", Value::List(slot.party.begin(), slot.party.end())}};
}

std::string slot_in(const Call& call) {
    (void)file_of_slot(call.text(1));
    return call.text(1);
}

void bind_saves(Play& play) {
    Api& api = play.scripts.api;
    api.function("wend.save(slot: string)",
                 "Writes a save at the end of this tick, or of another script's scene, and then sends `after_save`.",
                 [&](Call& call) {
                     const std::string slot = slot_in(call);
                     if (play.world.map().path.empty())
                         fail("no game has begun");
                     Sandbox::spend(call.lua, 100'000);
                     request_save(play, slot, Sandbox::caller(call.lua));
                 });
    api.function("wend.load(slot: string)",
                 "Loads a save at the end of this tick; or sends `load_failed`, and this game goes on.",
                 [&](Call& call) {
                     play.requests.restart = {Requests::Restart::load, slot_in(call)};
                 });
    api.function("wend.saves(): SaveSummary[]", "The player's saves, the latest first.", [&](Call& call) {
        Value::List summaries;
        for (const Slot& slot : list_slots(*play.start.storage, save_version(play.settings))) {
            Sandbox::spend(call.lua, 100'000);
            summaries.push_back(summary_of(slot));
        }
        call.give(summaries);
    });
    api.function("wend._copy_save(from: string, to: string)", "Copies one slot's save to another, at once.",
                 [&](Call& call) {
                     Sandbox::spend(call.lua, 100'000);
                     if (const auto bytes = play.start.storage->read(file_of_slot(call.text(1))))
                         play.start.storage->write(file_of_slot(call.text(2)), *bytes);
                 });
    api.property("wend.loaded: string?", "The slot that this game was loaded from; nil in a new game.",
                 [&] { return play.start.load.empty() ? Value() : Value(play.start.load); });
    api.property("wend.play_time: number", "The seconds since the new game began, over all its saves.",
                 [&] { return Value(static_cast<double>(play.ticks_played) / 60); });
    api.function("wend.new_game()", "Starts afresh at the end of this tick.",
                 [&](Call&) { play.requests.restart = {Requests::Restart::new_game}; });
    api.function("wend.return_to_title()",
                 "Shows the title screen at the end of this tick. A game without one starts afresh.",
                 [&](Call&) { play.requests.restart = {Requests::Restart::title}; });
    api.function("wend.quit()", "Ends the program at the end of this tick.", [&](Call&) { play.requests.quit = true; });
}

void bind_preferences(Play& play) {
    Api& api = play.scripts.api;
    api.function("wend.preferences.get(name: string): any",
                 "A copy of what the player has chosen under that name, or nil.",
                 [&](Call& call) { call.give(play.preferences[call.text(1)]); });
    api.function("wend.preferences.set(name: string, value: any)",
                 "Keeps plain data for the player, apart from any save. Nil forgets it.", [&](Call& call) {
                     Sandbox::spend(call.lua, 200'000);
                     play.preferences.set(call.text(1), call.value(2));
                 });
    api.property(
        "wend.full_screen: boolean", "Whether the game has the whole screen.",
        [&] { return Value(play.requests.full_screen); },
        [&](const Value& value) { play.requests.full_screen = value.as_bool(); });
}

void bind_controls(Play& play) {
    Api& api = play.scripts.api;
    Controls& controls = play.world.controls;
    api.function("wend.input.bindings(): Binding[]", "A copy of each action's keys and buttons.", [&](Call& call) {
        Value::List all;
        for (const Binding& each : controls.bindings) {
            all.emplace_back(Value::Table{{"action", each.action},
                                          {"keys", Value::List(each.keys.begin(), each.keys.end())},
                                          {"buttons", Value::List(each.buttons.begin(), each.buttons.end())}});
        }
        call.give(all);
    });
    api.function("wend.input.bind(action: string, controls: {keys: string[]?, buttons: string[]?, touch: boolean?})",
                 "Replaces an action's keys or buttons, or shows or hides its button on a touch screen.",
                 [&](Call& call) {
                     (void)index_of_name("action", call.text(1), controls.action_names());
                     define_action(controls.bindings, call.text(1), call.value(2));
                 });
    api.function(
        "wend.input.capture(): Handle",
        "Until the handle is cancelled, a key or button presses no action, and shows in `wend.input.captured`.",
        [&](Call& call) {
            ++play.requests.capturing;
            give_handle(call, play.scripts.tasks.hold([&] { --play.requests.capturing; }));
        });
    api.property("wend.input.captured: string?", "What was captured this tick, such as \"key Space\" or \"button a\".",
                 [&] { return controls.now.control.empty() ? Value() : Value(controls.now.control); });
}

/// Small pictures of maps, in square sheets that renderers draw once and keep.
class Charts {
public:
    static constexpr int sheet_side = 256; ///< In the map's pixels.

    explicit Charts(Play& of_play) : play(of_play) {}

    /// Takes a map as it is now, and gives its box, properties and neighbours. Throws an Error.
    Value survey(const std::string& path) {
        LoadedMap loaded = is_here(path) ? LoadedMap{play.world.map(), play.areas.neighbours()} : read(path);
        Value::List neighbours;
        for (const Neighbour& each : loaded.neighbours)
            neighbours.emplace_back(
                Value::Table{{"map", each.map}, {"x", each.box.left.floor()}, {"y", each.box.top.floor()}});
        const Map& map = take(charts[path], std::move(loaded.map));
        const Box box = map.bounds();
        return Value::Table{{"x", box.left.floor()},
                            {"y", box.top.floor()},
                            {"width", box.width().floor()},
                            {"height", box.height().floor()},
                            {"properties", map.properties.or_else(Value::Table{})},
                            {"neighbours", std::move(neighbours)}};
    }

    /// A part of one sheet of a surveyed map, `shrink` times smaller, with its corner at a place.
    PanelMark mark(const std::string& path, Rect part, int shrink, Point at) {
        const auto found = charts.find(path);
        if (found == charts.end())
            fail("{} has not been surveyed", path);
        Chart& chart = found->second;
        if (is_here(path) && chart.changes != play.areas.changes.of_visit)
            take(chart, play.world.map());
        const Point corner{floor_divide(part.x, sheet_side) * sheet_side,
                           floor_divide(part.y, sheet_side) * sheet_side};
        // It has twice the pixels that are shown, for a window that is larger than the view.
        const int step = shrink / 2;
        Sheet& sheet = chart.sheets[{corner.x, corner.y, step}];
        if (sheet.edition != chart.edition)
            sheet = {draw(chart.map, corner, step, sheet.image), chart.edition};
        const Size size{(part.width + shrink - 1) / shrink, (part.height + shrink - 1) / shrink};
        const Rect source{(part.x - corner.x) / step, (part.y - corner.y) / step, std::max(part.width / step, 1),
                          std::max(part.height / step, 1)};
        return {sheet.image, source, {at.x, at.y, size.width, size.height}, 0, Color{}};
    }

private:
    struct Sheet {
        ImageId image = no_image;
        int edition = 0;
    };

    struct Chart {
        Map map;
        Value changes; ///< Of the visit in which it was taken.
        int edition = 0;
        std::map<std::tuple<int, int, int>, Sheet> sheets; ///< By corner and step.
    };

    [[nodiscard]] bool is_here(const std::string& path) const { return path == play.world.map().path; }

    LoadedMap read(const std::string& path) {
        LoadedMap loaded = play.areas.read(path);
        play.areas.changes.prepare(loaded.map, {}, play.world.log);
        for (Layer& layer : loaded.map.layers) {
            for (MapObject& object : layer.objects)
                object.visible = object.visible && !becomes_entity(play.scripts.prefabs, object);
        }
        return loaded;
    }

    const Map& take(Chart& chart, Map map) const {
        chart.map = std::move(map);
        chart.changes = play.areas.changes.of_visit;
        ++chart.edition;
        return chart.map;
    }

    ImageId draw(const Map& map, Point corner, int step, ImageId reused) {
        Images& images = play.stage.images;
        const Size size{sheet_side / step, sheet_side / step};
        const Viewpoint viewpoint{corner.x + sheet_side / 2.0, corner.y + sheet_side / 2.0, 1.0 / step, size};
        const auto list = std::make_shared<DrawList>();
        list->fill({0, 0, size.width, size.height}, background_of(map));
        AreaDrawing(map, images).draw(*list, viewpoint, 0, {}, {.parallax = false});
        return images.compose(reused, size, list);
    }

    Play& play;
    std::map<std::string, Chart> charts;
};

/// What the player is shown of the world, and is no part of progress.
void bind_outlook(Play& play) {
    Api& api = play.scripts.api;
    const auto charts = std::make_shared<Charts>(play);
    api.function("wend._survey(map: string): table", "Readies a map to be drawn small, and tells of it.",
                 [charts](Call& call) {
                     call.spend(10'000);
                     call.give(charts->survey(call.text(1)));
                 });
    api.function("wend._draw_map(canvas: integer, map: string, part: Box, shrink: integer, x: integer, y: integer)",
                 "Draws a part of a surveyed map, which lies within one square of 256 pixels.",
                 [charts, &canvases = play.stage.canvases](Call& call) {
                     call.spend(200);
                     const Value box = call.value(3);
                     const auto field = [&](const char* key, int most) { return box[key].as_int(key, -most, most); };
                     const Rect part{field("x", 1 << 24), field("y", 1 << 24), field("width", Charts::sheet_side),
                                     field("height", Charts::sheet_side)};
                     const int shrink = call.value(4).as_int("shrink", 2, 64);
                     if (const auto canvas = canvases.find(call.integer(1)); canvas != canvases.end())
                         canvas->second.marks.emplace_back(
                             charts->mark(call.text(2), part, shrink, {call.integer(5), call.integer(6)}));
                 });
    api.function("wend._set_daylight(color: Color)", "Stands for the map's own darkness. A script's is left alone.",
                 [&](Call& call) {
                     const Color light = read_color(call.value(1), "color");
                     if (play.effects.darkness == play.first_darkness)
                         play.effects.darkness = light;
                     play.first_darkness = light;
                 });
}

} // namespace

void bind_player(Play& play) {
    bind_saves(play);
    bind_preferences(play);
    bind_controls(play);
    bind_outlook(play);
}

} // namespace wend
