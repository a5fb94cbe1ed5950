#include <wend/editor/ui/dialogs.hpp>

#include <wend/base/path.hpp>
#include <wend/editor/document/tiled_parts.hpp>
#include <wend/editor/edits/map_edits.hpp>
#include <wend/editor/edits/tileset_edits.hpp>
#include <wend/editor/ui/commands.hpp>
#include <wend/editor/ui/widgets.hpp>
#include <wend/game/reloading/file_kinds.hpp>

#include <SDL.h>
#include <imgui_stdlib.h>

namespace wend::editor {
namespace {

using Pair = std::array<int, 2>;

bool is_pressed(const Desk& desk, int key) {
    return std::count(desk.screen.keys.begin(), desk.screen.keys.end(), KeyPress{key}) > 0;
}

void ask(Desk& desk, std::string title, std::function<bool(Desk&)> body) {
    const auto is_same = [&](const Dialog& dialog) { return dialog.title == title; };
    desk.work.say("");
    if (std::none_of(desk.dialogs.begin(), desk.dialogs.end(), is_same))
        desk.dialogs.push_back({std::move(title), std::move(body)});
}

void first_text(const char* name, std::string& text) {
    label(name);
    if (ImGui::IsWindowAppearing())
        ImGui::SetKeyboardFocusHere();
    ImGui::InputText("##first", &text);
}

void pair_row(const char* name, Pair& numbers) {
    label(name);
    ImGui::InputInt2(fmt::format("##{}", name).c_str(), numbers.data());
}

/// The buttons of a form. True once the action has worked, or the user gives up.
bool confirm(Desk& desk, const char* verb, const std::function<bool()>& action) {
    if (desk.work.notice.is_error)
        note(desk.work.notice.text, alarm);
    ImGui::Spacing();
    const bool done = (toggle_button(verb, true) || is_pressed(desk, SDLK_RETURN)) && action();
    ImGui::SameLine();
    return ImGui::Button("Cancel") || is_pressed(desk, SDLK_ESCAPE) || done;
}

void list_files(const std::vector<std::string>& paths) {
    for (const std::string& path : paths)
        note("    " + path);
    ImGui::Spacing();
}

/// A search box over a list, which gives the row that is clicked. `first` is the first that matches.
std::optional<std::string> search_list(std::string& filter, const std::vector<std::string>& all, std::string& first) {
    std::optional<std::string> clicked;
    first_text("find", filter);
    first.clear();
    ImGui::BeginChild("matches", {0, 200});
    for (const std::string& each : all) {
        if (!matches(each, filter))
            continue;
        if (ImGui::Selectable(each.c_str(), first.empty()))
            clicked = each;
        first = first.empty() ? each : first;
    }
    ImGui::EndChild();
    return clicked;
}

bool show_map(Workspace& work, const std::string& path) {
    work.maps = work.project.maps();
    work.open(path);
    return true;
}

} // namespace

void show_dialog(Desk& desk) {
    if (desk.dialogs.empty())
        return;
    Dialog& dialog = desk.dialogs.front();
    if (!ImGui::IsPopupOpen(dialog.title.c_str()))
        ImGui::OpenPopup(dialog.title.c_str());
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x / 2, 140}, ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSize({520, 0});
    if (!ImGui::BeginPopupModal(dialog.title.c_str(), nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
        return;
    if (dialog.body(desk)) {
        ImGui::CloseCurrentPopup();
        desk.dialogs.pop_front();
    }
    ImGui::EndPopup();
}

void ask_for_new_map(Desk& desk) {
    const Workspace& work = desk.work;
    const Size grid = work.area ? work.map().tile_size : Size{16, 16};
    ask(desk, "New map",
        [name = std::string(), folder = work.area ? folder_of(work.map_path) : "maps", size = Pair{20, 15},
         tile = Pair{grid.width, grid.height}](Desk& on) mutable {
            first_text("name", name);
            label("folder");
            ImGui::InputText("##folder", &folder);
            pair_row("size in tiles", size);
            pair_row("tile size", tile);
            note("It starts with the tilesets of the map that is open.");
            return confirm(on, "Create", [&] {
                const std::string path =
                    normal_path(fmt::format("./{}/{}{}", folder, name, extension_of(name).empty() ? ".tmx" : ""));
                const auto make = [&](Edit& edit) {
                    if (name.empty())
                        fail("give it a name");
                    new_map(edit, path, {size[0], size[1]}, {tile[0], tile[1]}, on.work.area.get());
                };
                return on.work.change("New map", make) && show_map(on.work, path);
            });
        });
}

void ask_which_map(Desk& desk) {
    desk.work.maps = desk.work.project.maps();
    ask(desk, "Open an area", [filter = std::string()](Desk& on) mutable {
        std::string first;
        if (const std::optional<std::string> clicked = search_list(filter, on.work.maps, first))
            return show_map(on.work, *clicked);
        return confirm(on, "Open", [&] { return !first.empty() && show_map(on.work, first); });
    });
}

void ask_for_size(Desk& desk) {
    const TileRange extent = desk.work.map().extent;
    ask(desk, "Resize the map", [size = Pair{extent.width(), extent.height()}, shift = Pair{}](Desk& on) mutable {
        pair_row("size in tiles", size);
        pair_row("move contents", shift);
        note("To grow it leftward or upward, move its contents by as many tiles.");
        return confirm(on, "Resize", [&] {
            return on.work.change("Resize map", [&](Edit& edit) {
                resize_map(edit, on.work.map_path, {size[0], size[1]}, {shift[0], shift[1]});
            });
        });
    });
}

void ask_for_name(Desk& desk) {
    ask(desk, "Rename the map", [path = desk.work.map_path](Desk& on) mutable {
        first_text("new path", path);
        note("Warps, worlds, its script and the Lua strings that name it are mended too.");
        return confirm(on, "Rename", [&] {
            std::string notes;
            if (!on.work.change("Rename map", [&](Edit& edit) { notes = rename_map(edit, on.work.map_path, path); }))
                return false;
            ask(on, "Renamed", [notes](Desk& told) {
                note(notes, IM_COL32_WHITE);
                if (ImGui::Button("Copy this"))
                    ImGui::SetClipboardText(notes.c_str());
                ImGui::SameLine();
                return ImGui::Button("Close") || is_pressed(told, SDLK_RETURN) || is_pressed(told, SDLK_ESCAPE);
            });
            return show_map(on.work, path);
        });
    });
}

void ask_for_tileset(Desk& desk) {
    const auto is_tileset = [](const std::string& path) {
        return extension_of(path) == ".tsx" || extension_of(path) == ".tsj";
    };
    std::vector<std::string> files = desk.work.project.files().list("");
    std::erase_if(files, [&](const std::string& path) { return !is_tileset(path) && !is_image_file(path); });
    std::stable_partition(files.begin(), files.end(), is_tileset);
    const Size grid = desk.work.map().tile_size;
    ask(desk, "Add a tileset",
        [=, filter = std::string(), tile = Pair{grid.width, grid.height}, gaps = Pair{}](Desk& on) mutable {
            std::string path;
            filter = search_list(filter, files, path).value_or(filter);
            if (!is_tileset(path)) {
                pair_row("tile size", tile);
                pair_row("margin, spacing", gaps);
            }
            return confirm(on, "Add", [&] {
                on.tileset = on.work.area ? on.work.area->own_tilesets : 0;
                return !path.empty() && on.work.change("Add tileset", [&](Edit& edit) {
                    if (is_tileset(path))
                        return add_tileset(edit, on.work.map_path, path);
                    add_tileset_from_image(edit, on.work.map_path, path, {{tile[0], tile[1]}, gaps[0], gaps[1]});
                });
            });
        });
}

void ask_for_property(Desk& desk, const PartsOf& parts) {
    ask(desk, "Add a property", [parts, name = std::string(), type = std::size_t{0}](Desk& on) mutable {
        const std::vector<std::string> types = {"string", "integer", "number", "boolean"};
        const std::array<Value, 4> blanks = {"", 0, 0.0, false};
        first_text("name", name);
        label("type");
        type = choice_field("type", types[type], types).value_or(type);
        return confirm(on, "Add", [&] {
            return !name.empty() && on.work.change("Add " + name, [&](Edit& edit) {
                for (const Part& part : parts(edit))
                    set_property(part, name, blanks.at(type));
            });
        });
    });
}

void ask_before_quitting(Desk& desk) {
    desk.work.project.end_stroke();
    desk.quits = desk.work.project.unsaved().empty();
    if (desk.quits)
        return;
    ask(desk, "Save before quitting?", [](Desk& on) {
        list_files(on.work.project.unsaved());
        if (ImGui::Button("Quit without saving")) {
            on.work.project.discard_recovery();
            on.quits = true;
        }
        return confirm(on, "Save and quit", [&] {
            on.quits = save(on);
            return true;
        });
    });
}

void ask_about_conflict(Desk& desk, const std::string& path) {
    ask(desk, path + " has changed on disk", [path](Desk& on) {
        note("Another program changed or removed this file. Nothing has been overwritten.", IM_COL32_WHITE);
        ImGui::Spacing();
        const bool takes = ImGui::Button("Load the disk's version");
        tooltip("Undo brings yours back.");
        ImGui::SameLine();
        const bool keeps = ImGui::Button("Keep mine");
        tooltip("The next save overwrites the file.");
        if (takes) {
            on.work.selected.clear();
            on.work.choose(Tool::select_objects);
        }
        if (takes || keeps)
            on.work.attempt([&] { takes ? on.work.project.take_theirs(path) : on.work.project.keep_mine(path); });
        return takes || keeps;
    });
}

void offer_recovery(Desk& desk) {
    const std::vector<std::string> paths = desk.work.project.recoverable();
    if (paths.empty())
        return;
    ask(desk, "Recover unsaved work?", [paths](Desk& on) {
        note("The editor stopped before these were saved:", IM_COL32_WHITE);
        list_files(paths);
        if (on.work.notice.is_error)
            note(on.work.notice.text, alarm);
        if (toggle_button("Recover", true) || is_pressed(on, SDLK_RETURN))
            return on.work.attempt([&] { on.work.project.recover(); }) && show_map(on.work, on.work.map_path);
        ImGui::SameLine();
        const bool discards = ImGui::Button("Discard");
        if (discards)
            on.work.project.discard_recovery();
        return discards;
    });
}

} // namespace wend::editor
