#include <wend/editor/ui/live_inspector.hpp>

#include <wend/editor/ui/field_row.hpp>
#include <wend/editor/ui/widgets.hpp>
#include <wend/game/play.hpp>

#include <utility>

namespace wend::editor {
namespace {

std::string live_text(const Value& value) {
    std::vector<std::string> parts;
    if (value.is_list()) {
        for (const Value& item : value.as_list())
            parts.push_back(live_text(item));
    } else if (value.is_table()) {
        for (const auto& [key, item] : value.as_table())
            parts.push_back(fmt::format("{} = {}", key, live_text(item)));
    } else {
        return value.is_string() ? value.as_string() : value.describe();
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

/// Nil for a field that this entity cannot answer.
Value live_value(World& world, Entity watched, const Field& field) {
    try {
        return field.get(world, watched);
    } catch (const Error&) {
        return {};
    }
}

void live_fields(Desk& desk, World& world, Entity watched, const ComponentType& type) {
    ImGui::PushID(type.name.c_str());
    for (const Field& field : type.fields) {
        const Value value = live_value(world, watched, field);
        std::optional<FieldInfo> info = field.set ? field_like(field.name, value) : std::nullopt;
        if (!info) {
            label(field.name, field.description, false);
            note(live_text(value));
            continue;
        }
        info->description = field.description;
        info->fallback = value;
        try {
            if (const std::optional<Value> typed = field_row(desk, *info, {}))
                type.set(world, watched, field, *typed);
        } catch (const Error& error) {
            world.log.error(error);
        }
    }
    ImGui::PopID();
}

} // namespace

void LiveInspector::follow(Play& play) {
    if (std::exchange(watched_play, &play) != &play || !watched)
        watched = play.world.leader();
}

void LiveInspector::lay_out(Desk& desk, Play& play) {
    ImGui::BeginChild("entities", {0, 170});
    for (const Entity entity : play.world.with<Position>()) {
        const std::string name =
            fmt::format("{}{}", name_of(entity),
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
    live_fields(desk, play.world, watched, play.scripts.schema.entity);
    for (const ComponentType& type : play.scripts.schema.components) {
        if (watched.holds(type.id) && ImGui::CollapsingHeader(type.name.c_str()))
            live_fields(desk, play.world, watched, type);
    }
    ImGui::EndChild();
}

} // namespace wend::editor
