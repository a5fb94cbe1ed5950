#pragma once

#include <wend/editor/ui/desk.hpp>

#include <imgui.h>

// Users' text never goes to ImGui as a format.

namespace wend::editor {

inline constexpr ImU32 accent = IM_COL32(255, 198, 64, 255), alarm = IM_COL32(255, 120, 110, 255);

[[nodiscard]] ImVec2 vector_of(double x, double y);

/// Lays out a fixed window.
void panel(const char* name, Rect rect, const std::function<void()>& contents, ImGuiWindowFlags flags = 0);
void heading(std::string_view text);
/// True while it is unfolded.
bool group_header(const std::string& name, bool starts_open = false);
/// Wrapped. 0 is the colour of hints.
void note(std::string_view text, ImU32 colour = 0);
/// For the last item.
void tooltip(std::string_view text);
bool toggle_button(const char* label, bool on, ImVec2 size = {});
/// Writes a label, and leaves the rest of the line, less `spare`, to the next item.
void label(std::string_view text, std::string_view description = {}, bool is_set = true, float spare = 0);

/// Each gives the new value once the user has finished with it.
[[nodiscard]] std::optional<std::string> text_field(Desk& desk, const std::string& id, const std::string& text);
[[nodiscard]] std::optional<double> number_field(Desk& desk, const std::string& id, std::optional<double> shown);
[[nodiscard]] std::optional<std::size_t> choice_field(const std::string& id, const std::string& shown,
                                                      const std::vector<std::string>& choices);

/// Whether `text` holds `part`, in either case.
[[nodiscard]] bool matches(std::string_view text, std::string_view part);

/// Draws part of an image in the current window, as large as fits in a box, and centred.
void thumbnail(Desk& desk, ImageId image, Rect source, ImVec2 corner, ImVec2 size);
void tile_thumbnail(Desk& desk, const Tileset& tileset, int id, ImVec2 corner, ImVec2 size);
void outline(ImVec2 from, ImVec2 to, ImU32 colour, float thickness = 2);

/// Shows the chosen tileset as a grid, calling `decorate(id, corner, scale)` over each tile. Gives a rectangle of
/// tiles once one has been dragged out, as their ids plus one; 0 is no tile.
[[nodiscard]] std::optional<Stamp> tile_grid(Desk& desk, const std::function<void(int, ImVec2, float)>& decorate);
/// The choice of tileset and its zoom. False where the map has none.
bool tileset_chooser(Desk& desk);

} // namespace wend::editor
