#include <wend/editor/ui/widgets.hpp>

#include <SDL.h>
#include <imgui_stdlib.h>

#include <cmath>

namespace wend::editor {

ImVec2 vector_of(double x, double y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

void panel(const char* name, Rect rect, const std::function<void()>& contents, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(vector_of(rect.x, rect.y));
    ImGui::SetNextWindowSize(vector_of(rect.width, rect.height));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
    contents();
    ImGui::End();
}

void heading(std::string_view text) {
    ImGui::Separator();
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(ImColor(accent), "%s", std::string(text).c_str());
}

bool group_header(const std::string& name, bool starts_open) {
    ImGui::PushStyleColor(ImGuiCol_Header, ImGui::GetColorU32(ImGuiCol_Tab));
    const bool is_open = ImGui::CollapsingHeader(name.c_str(), starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    ImGui::PopStyleColor();
    return is_open;
}

void note(std::string_view text, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour != 0 ? colour : ImGui::GetColorU32(ImGuiCol_TextDisabled));
    ImGui::TextWrapped("%s", std::string(text).c_str());
    ImGui::PopStyleColor();
}

void tooltip(std::string_view text) {
    if (text.empty() || !ImGui::IsItemHovered())
        return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(340);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool toggle_button(const char* label, bool on, ImVec2 size) {
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(on ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          ImGui::GetColorU32(on ? ImGuiCol_ButtonActive : ImGuiCol_ButtonHovered));
    const bool pressed = ImGui::Button(label, size);
    ImGui::PopStyleColor(2);
    return pressed;
}

void label(std::string_view text, std::string_view description, bool is_set, float spare) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(ImGui::GetStyleColorVec4(is_set ? ImGuiCol_Text : ImGuiCol_TextDisabled), "%s",
                       std::string(text).c_str());
    tooltip(description);
    ImGui::SameLine(std::max(120.0F, ImGui::GetItemRectSize().x + 16));
    ImGui::SetNextItemWidth(-1 - spare);
}

std::optional<std::string> text_field(Desk& desk, const std::string& id, const std::string& text) {
    if (std::string typed = text; ImGui::InputText(("##" + id).c_str(), &typed, ImGuiInputTextFlags_AutoSelectAll))
        desk.draft = typed;
    return ImGui::IsItemDeactivatedAfterEdit() && desk.draft != text ? std::optional(desk.draft) : std::nullopt;
}

std::optional<double> number_field(Desk& desk, const std::string& id, std::optional<double> shown) {
    const std::optional<std::string> text = text_field(desk, id, shown ? fmt::format("{:.10g}", *shown) : "");
    if (!text)
        return std::nullopt;
    char* end = nullptr;
    const double number = std::strtod(text->c_str(), &end);
    if (end != text->c_str() && *end == '\0' && std::abs(number) < 1e15)
        return number;
    desk.work.say(fmt::format("\"{}\" is not a number", *text), true);
    return std::nullopt;
}

std::optional<std::size_t> choice_field(const std::string& id, const std::string& shown,
                                        const std::vector<std::string>& choices) {
    std::optional<std::size_t> chosen;
    if (!ImGui::BeginCombo(("##" + id).c_str(), shown.c_str(), ImGuiComboFlags_HeightLarge))
        return chosen;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (ImGui::Selectable(fmt::format("{}##{}", choices[index], index).c_str(), choices[index] == shown))
            chosen = index;
    }
    ImGui::EndCombo();
    return chosen;
}

bool matches(std::string_view text, std::string_view part) {
    const auto is_same = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
    return part.empty() || std::search(text.begin(), text.end(), part.begin(), part.end(), is_same) != text.end();
}

void thumbnail(Desk& desk, ImageId image, Rect source, ImVec2 corner, ImVec2 size) {
    if (source.width <= 0 || source.height <= 0)
        return;
    const double scale = std::min(double{size.x} / source.width, double{size.y} / source.height);
    const auto place = [&](int x, int y) {
        return vector_of(corner.x + size.x / 2 + (x - source.x - source.width / 2.0) * scale,
                         corner.y + size.y / 2 + (y - source.y - source.height / 2.0) * scale);
    };
    for (const Renderer::Section& section : desk.renderer.sections_of(image, desk.work.images)) {
        const Rect& part = section.part;
        const int left = std::max(source.x, part.x), right = std::min(source.x + source.width, part.x + part.width);
        const int top = std::max(source.y, part.y), bottom = std::min(source.y + source.height, part.y + part.height);
        const auto share = [&](double x, double y) {
            return vector_of((x - part.x) / part.width, (y - part.y) / part.height);
        };
        if (left < right && top < bottom)
            ImGui::GetWindowDrawList()->AddImage(section.texture, place(left, top), place(right, bottom),
                                                 share(left, top), share(right, bottom));
    }
}

void tile_thumbnail(Desk& desk, const Tileset& tileset, int id, ImVec2 corner, ImVec2 size) {
    if (const TilePicture picture = tileset.picture(id); picture.image != nullptr)
        thumbnail(desk, desk.work.images.file(picture.image->path, picture.image->transparent), picture.source, corner,
                  size);
}

void outline(ImVec2 from, ImVec2 to, ImU32 colour, float thickness) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(from, {to.x, from.y + thickness}, colour);
    list.AddRectFilled({from.x, to.y - thickness}, to, colour);
    list.AddRectFilled(from, {from.x + thickness, to.y}, colour);
    list.AddRectFilled({to.x - thickness, from.y}, to, colour);
}

} // namespace wend::editor
