#include <wend/platform/profiler.hpp>

#include <wend/platform/renderer.hpp>
#include <wend/platform/window.hpp>
#include <wend/script/sandbox/profile.hpp>

#include <SDL.h>

#include <algorithm>

namespace wend {
namespace {

Profiler::Row row_of(const Profile::Cost& cost, int over) {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    return {cost.name, fmt::format("{:.3f}", Milliseconds(cost.total).count() / std::max(over, 1)),
            fmt::format("{:.3f}", Milliseconds(cost.longest).count())};
}

} // namespace

Profiler::Report report_on(Scripts& scripts, const Profile& profile) {
    constexpr std::size_t most_scripts = 10;
    const auto is_drawing = [](const Profile::Cost& cost) { return cost.name.starts_with("draw"); };
    int ticks = 0;
    Profile::Cost whole{"whole tick"};
    for (const Profile::Cost& cost : profile.systems) {
        if (!is_drawing(cost)) {
            ticks = ticks == 0 ? cost.count : ticks; // The first runs once in every tick.
            whole.total += cost.total;
        }
    }

    Profiler::Report report{{{"Systems, ms", "mean", "worst"}}, {{"Scripts, ms", "mean", "worst"}}, {}};
    for (const Profile::Cost& cost : profile.systems) {
        if (!is_drawing(cost))
            report.systems.push_back(row_of(cost, ticks));
    }
    report.systems.emplace_back(row_of(whole, ticks)).back().clear();
    for (const Profile::Cost& cost : profile.systems) {
        if (is_drawing(cost))
            report.systems.push_back(row_of(cost, cost.count));
    }
    for (const Profile::Cost& cost : profile.scripts()) {
        if (report.scripts.size() <= most_scripts)
            report.scripts.push_back(row_of(cost, ticks));
    }

    int awake = 0;
    for (const Entity entity : scripts.world.entities.all())
        awake += entity.awake() ? 1 : 0;
    report.counts = {{"In use", "", ""},
                     {"Lua's memory, KiB", "", std::to_string(lua_gc(scripts.lua(), LUA_GCCOUNT))},
                     {"entities", "", std::to_string(scripts.world.entities.size())},
                     {"of them awake", "", std::to_string(awake)}};
    return report;
}

int Profiler::draw_table(const std::vector<Row>& rows, Point at, int name_width, int scale) {
    constexpr int margin = 4, number_width = 48, row_height = 12;
    constexpr Color backing{16, 18, 28, 215}, heading{255, 215, 110}, plain{230, 232, 240};
    const int height = (static_cast<int>(rows.size()) * row_height + 2 * margin) * scale;
    list.fill({at.x, at.y, (name_width + 2 * number_width + 2 * margin) * scale, height}, backing);
    int top = at.y + margin * scale;
    for (const Row& row : rows) {
        const TextStyle style{.color = &row == rows.data() ? heading : plain};
        for (std::size_t column = 0; column < row.size(); ++column) {
            const TextLayout text = fonts.layout(escape_tags(row[column]), style);
            const int right = name_width + static_cast<int>(column) * number_width;
            // A long path loses its start, since its end says more.
            const int x = column == 0 ? std::min(right - text.size.width, 0) : right - text.size.width;
            list.clip(Rect{at.x + margin * scale, at.y, right * scale, height});
            fonts.draw(list, text, {.at = {at.x + (margin + x) * scale, top}, .scale = scale});
        }
        top += row_height * scale;
    }
    list.clip({});
    return at.y + height;
}

void Profiler::draw(Scripts& scripts, const Window& window, Renderer& renderer, Size size) {
    constexpr int frames_averaged = 30, system_width = 96, table_width = system_width + 104, script_width = 176;
    std::unique_ptr<Profile>& profile = scripts.sandbox.profile;
    if (!is_on) {
        profile.reset();
        report = {};
        return;
    }
    if (profile) {
        SDL_RenderFlush(window.renderer());
        profile->lap("draw: render");
    } else {
        profile = std::make_unique<Profile>();
        frames = 0;
    }
    if (++frames % frames_averaged == 0) {
        report = report_on(scripts, *profile);
        profile->clear();
    }
    if (report.systems.empty())
        return;
    const int scale = std::max(std::min(size.width / (table_width + script_width + 104), size.height / 240), 1);
    const int top = std::clamp(size.height - 248 * scale, 0, 36); // Under the editor's bar, where there is room.
    list.clear();
    draw_table(report.systems, {0, top}, system_width, scale);
    const int bottom = draw_table(report.scripts, {table_width * scale, top}, script_width, scale);
    draw_table(report.counts, {table_width * scale, bottom}, script_width, scale);
    renderer.draw(list, images);
}

} // namespace wend
