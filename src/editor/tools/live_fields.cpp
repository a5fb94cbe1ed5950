#include <wend/editor/tools/live_fields.hpp>

#include <wend/script/schema/entity_fields.hpp>
#include <wend/script/scripts.hpp>

namespace wend::editor {
namespace {

/// Pushes the table that holds a field, and then its key. False where there is no such table.
bool push_holder(Scripts& scripts, Entity entity, const FieldInfo& field) {
    lua_State* lua = scripts.lua();
    scripts.handles.push_own_table(lua, entity);
    if (!field.group.empty()) {
        push_value(lua, field.group);
        if (lua_rawget(lua, -2) != LUA_TTABLE)
            return false;
    }
    push_value(lua, field.name.substr(field.group.empty() ? 0 : field.group.size() + 1));
    return true;
}

/// Gives the field the value on top of the stack.
void take_value(Scripts& scripts, FieldInfo& field) {
    try {
        const std::optional<Entity> other = scripts.handles.entity_at(scripts.lua(), -1);
        field.fallback = !other ? read_value(scripts.lua(), -1) : Value(*other ? name_of(*other) : "(destroyed)");
        if (other)
            field.form = Form::none;
    } catch (const Error&) { // It holds itself.
        field.fallback = "a table";
        field.form = Form::none;
    }
}

Form plain_form(const Value& value) {
    if (value.is_number())
        return Form::number;
    return value.is_bool() ? Form::boolean : value.is_string() ? Form::text : Form::none;
}

} // namespace

std::string prefab_name_of(Entity entity) {
    if (!entity.has<Scripted>() || !entity.get<Scripted>().prefab)
        return "";
    const std::vector<std::string>& lineage = entity.get<Scripted>().prefab->lineage;
    const auto named = std::find_if(lineage.begin(), lineage.end(), [](const auto& name) { return !name.empty(); });
    return named == lineage.end() ? "" : *named;
}

std::vector<FieldInfo> own_fields_of(Scripts& scripts, Entity entity) {
    std::vector<FieldInfo> fields;
    if (!entity.has<Scripted>() || !entity.get<Scripted>().prefab)
        return fields;
    lua_State* lua = scripts.lua();
    for (const SettableField& each : settable_fields(scripts, entity.get<Scripted>().prefab->data)) {
        const StackGuard guard(lua);
        if (each.group.empty() ? scripts.prefabs.is_built_in(each.name) : !scripts.lua_components.contains(each.group))
            continue;
        FieldInfo field = info_of(each, scripts);
        if (!push_holder(scripts, entity, field))
            continue;
        if (lua_rawget(lua, -2) != LUA_TNIL)
            take_value(scripts, field);
        if (field.form > Form::choice || (!field.fallback.is_nil() && plain_form(field.fallback) == Form::none))
            field.form = Form::none;
        if (!is_function(field.fallback) && (field.form != Form::none || !field.fallback.is_nil()))
            fields.push_back(std::move(field));
    }
    const StackGuard guard(lua);
    scripts.handles.push_own_table(lua, entity);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        FieldInfo field{lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "_"};
        const auto is_same = [&](const FieldInfo& other) { return other.name == field.name; };
        if (field.name.starts_with('_') || lua_isfunction(lua, -1) || scripts.lua_components.contains(field.name) ||
            std::any_of(fields.begin(), fields.end(), is_same))
            continue;
        take_value(scripts, field);
        if (field.form != Form::none)
            field.form = plain_form(field.fallback);
        fields.push_back(std::move(field));
    }
    std::stable_sort(fields.begin(), fields.end(), [](const auto& a, const auto& b) { return a.group < b.group; });
    return fields;
}

void set_own_field(Scripts& scripts, Entity entity, const FieldInfo& field, const Value& value) {
    const StackGuard guard(scripts.lua());
    if (!push_holder(scripts, entity, field))
        return;
    push_value(scripts.lua(), value);
    lua_rawset(scripts.lua(), -3);
}

} // namespace wend::editor
