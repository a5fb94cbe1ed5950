#include <wend/script/ledger/records.hpp>

#include <wend/script/ledger/changes.hpp>
#include <wend/script/ledger/place.hpp>
#include <wend/script/ledger/save_data.hpp>
#include <wend/script/scripts.hpp>
#include <wend/world/placement.hpp>

#include <charconv>

namespace wend {
namespace {

Persistent persistence_of(Entity entity) {
    return entity.has<Persistent>() ? entity.get<Persistent>() : Persistent{};
}

bool is_listed(Entity entity) {
    return entity.get<Origin>().is_listed;
}

Value origin_record(Scripts& scripts, Entity entity) {
    const Origin& origin = entity.get<Origin>();
    bool has_left_out = false;
    Value record = Value::Table{{"prefab", encoded_value(scripts.lua(), origin.prefab, &has_left_out)}};
    if (const auto* source = entity.find<Source>()) {
        record.set("map", source->place.file);
        record.set("object", source->place.object);
    }
    // A member whose map object or entry a patch has removed is made from these.
    if (is_listed(entity))
        record.set("fields", Value::Table{{"name", origin.fields["name"].or_else(name_of(entity))}});
    else if (!entity.has<Source>() || travels(scripts.world, entity))
        record.set("fields", encoded_value(scripts.lua(), origin.fields, &has_left_out));
    if (has_left_out && !is_listed(entity) && !entity.has<Source>())
        record.set("has_functions", true);
    if (!origin.role.empty()) {
        record.set("maker", origin.maker);
        record.set("role", origin.role);
    }
    if (origin.is_set_up)
        record.set("is_set_up", true);
    if (persistence_of(entity).was_member)
        record.set("was_member", true);
    return record;
}

} // namespace

bool travels(const World& world, Entity entity) {
    while (!is_in_party(world, entity) && entity.has<Parent>() && !entity.get<Parent>().riding)
        entity = parent_of(entity);
    return is_in_party(world, entity);
}

bool lasts_whole(const World& world, Entity entity) {
    return (persistence_of(entity).is_on && persistence_of(entity).keeps_place) || travels(world, entity);
}

bool has_functions(Scripts& scripts, Entity entity) {
    return !entity.has<Source>() && !origin_record(scripts, entity)["has_functions"].is_nil();
}

bool is_passing(Scripts& scripts, Entity entity) {
    const Origin& origin = entity.get<Origin>();
    if (entity.has<Source>() || is_in_party(scripts.world, entity) || persistence_of(entity).is_on)
        return false;
    if (!entity.get<Scripted>().prefab->data["_is_passing"].is_nil())
        return true;
    const bool is_scenery = !entity.holds(component_id<Collider>) && origin.role.empty();
    return is_scenery && (!origin.loan.expired() || has_functions(scripts, entity));
}

Value whole_record_of(Scripts& scripts, Entity entity, bool is_strict) {
    const World& world = scripts.world;
    const bool is_at_home = entity.has<Source>() && entity.get<Source>().place.file == world.map().path;
    const bool is_away = !is_at_home && (entity.has<Source>() || is_listed(entity) || lasts_whole(world, entity) ||
                                         persistence_of(entity).was_member);
    const Value changes = changes_of(scripts, entity, is_strict), place = place_record_of(world, entity, is_away);
    if (is_at_home && changes.is_nil() && place.is_nil() && !travels(world, entity))
        return {};
    Value record = origin_record(scripts, entity);
    record.set("changes", changes);
    record.set("place", place);
    return record;
}

Value lasting_record_of(Scripts& scripts, Entity entity, bool is_strict) {
    const World& world = scripts.world;
    if (lasts_whole(world, entity)) {
        Value record = is_passing(scripts, entity) ? Value() : whole_record_of(scripts, entity, is_strict);
        if (!record.is_nil() && !travels(world, entity))
            record.set("in", world.map().path);
        return record;
    }
    const Persistent persistent = persistence_of(entity);
    // Nothing would ever ask for a spawned one by its number.
    if ((!persistent.was_member && !persistent.is_on) || spawn_number_of(entity.get<Origin>().id) != 0)
        return {};
    if (persistent.was_member)
        return Value::Table{{"was_member", true},
                            {"changes", changes_of(scripts, entity, is_strict).or_else(Value::Table{})}};
    const Value saved = saved_table_of(scripts, entity, is_strict);
    return saved.is_nil() ? Value() : Value::Table{{"changes", Value::Table{{"saved", saved}}}};
}

std::int64_t spawn_number_of(std::string_view id) {
    constexpr std::string_view prefix = "spawned:";
    std::int64_t number = 0;
    if (id.starts_with(prefix))
        std::from_chars(id.data() + prefix.size(), id.data() + id.size(), number);
    return number;
}

} // namespace wend
