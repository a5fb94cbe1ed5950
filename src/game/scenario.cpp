#include <wend/game/scenario.hpp>

#include <wend/base/suggest.hpp>

namespace wend {

Scenario::Scenario(Settings of_game, std::string scenario_name)
    : settings(std::move(of_game)), name(std::move(scenario_name)) {
    if (name.empty())
        return;
    fields = settings.all["scenarios"][name];
    if (fields.is_nil())
        fail_unknown("scenario", name, keys_of(settings.all["scenarios"].as_table("scenarios")));
    try {
        (void)fields.as_table("it");
        refuse_unknown_keys(fields, "key", {"map", "at", "party", "inventory", "money", "saved", "setup"});
        if (!fields["map"].is_nil() || !fields["at"].is_nil())
            settings.start = destination_in(fields["map"].or_else(settings.start.map).as_string("map"), fields["at"]);
        settings.all.set("party", fields["party"].or_else(settings.all["party"]));
        if (!fields["setup"].is_nil() && !is_function(fields["setup"]))
            fields["setup"].fail_wanting("setup", "a function");
        for (const char* key : {"inventory", "saved"}) {
            if (!fields[key].is_list() && fields[key].opaque() == nullptr)
                (void)fields[key].as_table(key);
        }
    } catch (const Error& error) {
        blame(error);
    }
}

void Scenario::blame(const Error& error) const {
    fail_at({"game.lua"}, "{}: {}", name.empty() ? "start" : "scenarios." + name, error.cause);
}

void Scenario::prepare(Scripts& scripts) const {
    Value given = settings.all["start"];
    for (const char* key : {"inventory", "money", "saved"})
        given.set(key, fields[key].or_else(given[key]));
    const StackGuard guard(scripts.lua());
    try {
        scripts.sandbox.require("wend.scenarios");
        lua_getfield(scripts.lua(), -1, "prepare");
        push_value(scripts.lua(), given);
        scripts.sandbox.call(1, 0);
    } catch (const Error& error) {
        blame(error);
    }
}

void Scenario::set_up(Scripts& scripts) const {
    if (fields["setup"].is_nil())
        return;
    const StackGuard guard(scripts.lua());
    push_value(scripts.lua(), fields["setup"]);
    scripts.tasks.start(scripts.lua(), {scripts.lua()}, {.owner = Owner::game});
}

} // namespace wend
