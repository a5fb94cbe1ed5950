#include <wend/editor/ui/live_inspector.hpp>

#include <wend/editor/tools/live_fields.hpp>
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

void own_rows(Desk& desk, Scripts& scripts, Entity watched) {
    std::string group;
    bool is_open = true;
    ImGui::PushID("own");
    for (const FieldInfo& field : own_fields_of(scripts, watched)) {
        if (std::exchange(group, field.group) != field.group)
            is_open = group_header(group);
        if (!is_open)
            continue;
        if (field.form == Form::none) {
            label(field.name.substr(group.empty() ? 0 : group.size() + 1), field.description, false);
            note(live_text(field.fallback));
        } else if (const std::optional<Value> typed = field_row(desk, field, {})) {
            set_own_field(scripts, watched, field, *typed);
        }
    }
    ImGui::PopID();
}

std::string title_of(Entity entity) {
    const std::string name(name_of(entity)), prefab = prefab_name_of(entity);
    if (name.empty() || name == prefab)
        return prefab.empty() ? "(no name)" : prefab;
    return prefab.empty() ? name : fmt::format("{}  ({})", name, prefab);
}

} // namespace

void LiveInspector::follow(Play& play) {
    if (std::exchange(watched_play, &play) != &play || !watched)
        watched = play.world.leader();
}

void LiveInspector::lay_out(Desk& desk, Play& play) {
    ImGui::BeginChild("entities", {0, 170});
    for (const Entity entity : play.world.with<Position>()) {
        ImGui::PushID(&entity.get<Position>());
        if (ImGui::Selectable(title_of(entity).c_str(), entity == watched))
            watched = entity;
        ImGui::PopID();
    }
    ImGui::EndChild();
    if (!watched)
        return;
    heading(title_of(watched));
    ImGui::BeginChild("fields");
    own_rows(desk, play.scripts, watched);
    if (group_header("entity", true))
        live_fields(desk, play.world, watched, play.scripts.schema.entity);
    for (const ComponentType& type : play.scripts.schema.components) {
        if (watched.holds(type.id) && group_header(type.name))
            live_fields(desk, play.world, watched, type);
    }
    ImGui::EndChild();
}

} // namespace wend::editor
