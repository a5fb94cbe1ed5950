#include <wend/script/bindings/bindings.hpp>

#include <wend/world/field_binding.hpp>

namespace wend {
namespace {

Value saved_table(Scripts& scripts, Entity entity) {
    if (!entity.has<Persistent>() || !entity.get<Persistent>().is_on)
        fail("only an entity with `persistent = true` has a `saved` table");
    lua_State* lua = scripts.lua();
    const StackGuard guard(lua);
    scripts.handles.push_own_table(lua, entity);
    luaL_getsubtable(lua, -1, "saved");
    return scripts.references.hold(lua, -1);
}

void declare_ledger_fields(Scripts& scripts) {
    const auto flag = [](const char* name, bool Persistent::*member, const char* description) {
        Field field = field_at(
            name, [member](Entity entity) -> bool& { return entity.ensure<Persistent>().*member; }, description);
        field.get = [member](World&, Entity entity) {
            return Value(entity.has<Persistent>() && entity.get<Persistent>().*member);
        };
        return field;
    };
    const Field save_id{"save_id", "string",
                        "Its id. By default that of its map object, its entry in game.lua, or a count.",
                        [](World&, Entity entity) { return Value(id_of(entity)); },
                        [&](World&, Entity entity, const Value& id) {
                            scripts.ledger.rename(entity, Codec<std::string>::read(id, "save_id", {}));
                        }};
    auto& fields = scripts.schema.entity.fields;
    fields.insert(fields.end(),
                  {flag("persistent", &Persistent::is_on, "It keeps its `saved` table, and stays destroyed, for good."),
                   flag("keeps_place", &Persistent::keeps_place,
                        "A persistent entity stays where and as it was left, in any area."),
                   passing(save_id),
                   {"saved", "table", "A persistent entity's own data, which outlasts the visit.",
                    [&](World&, Entity entity) { return saved_table(scripts, entity); }}});
}

/// The running task's options, or some that belong to nobody.
TaskOptions& own_options(Scripts& scripts, TaskOptions& none) {
    TaskOptions* options = scripts.tasks.options_of(scripts.tasks.current());
    return options != nullptr ? *options : none;
}

} // namespace

void bind_ledger(Scripts& scripts) {
    Api& api = scripts.api;
    declare_ledger_fields(scripts);
    api.function("wend._passing(...: string)", "Names own fields of the library's that saves leave out.",
                 [&](Call& call) {
                     for (int index = 1; index <= lua_gettop(call.lua); ++index)
                         scripts.ledger.passing_fields.insert(call.text(index));
                 });
    api.function("wend._commit()", "Has saves keep what this script has set so far, though it goes on.", [&](Call&) {
        TaskOptions none;
        own_options(scripts, none).loan.reset();
    });
    api.function("wend._for_show()", "Has saves leave out whatever this script sets, for as long as it goes on.",
                 [&](Call&) {
                     TaskOptions none;
                     own_options(scripts, none).loan = std::make_shared<Loan>(Loan{.is_for_show = true});
                 });
    api.function("wend._stand_alone()", "Has this script be no part of what set it off, and no scene.", [&](Call&) {
        TaskOptions none;
        TaskOptions& options = own_options(scripts, none);
        options.descent = {};
        options.may_be_scene = false;
    });
    api.function("Entity:_spend(scene: Handle)", "Destroys it, though not for a save made before the scene is whole.",
                 [&](Call& call) {
                     const std::string id = id_of(call.entity(1));
                     destroy_by_script(scripts, call.entity(1));
                     scripts.ledger.note_spent(id, handle_in(call, 2));
                 });
}

} // namespace wend
