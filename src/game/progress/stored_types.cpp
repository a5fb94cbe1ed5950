#include <wend/game/progress/stored_types.hpp>

#include <wend/script/ledger/changes.hpp>
#include <wend/script/ledger/save_data.hpp>
#include <wend/script/scripts.hpp>

namespace wend {
namespace {

/// From and to a save's encoding.
Value conformed(Scripts& scripts, const Value& encoded, const ValueType& type, const std::string& path) {
    const Value data = decoded_value(scripts.lua(), encoded, [](const std::string&) { return Entity{}; });
    const Value made = scripts.validator.walk(data, type, path, {Scrutiny::stored});
    return made == data ? encoded : encoded_value(scripts.lua(), made);
}

Value conformed_records(Scripts& scripts, const Value& records) {
    const ValueType& kept = scripts.api.types.of("_Kept");
    Value all = records;
    for (const auto& [id, record] : records.as_table()) {
        for (const char* key : kept_tables) {
            const Value& table = record["changes"][key];
            const Value data = decoded_value(scripts.lua(), table, [](const std::string&) { return Entity{}; });
            if (!data.is_nil() && !data.is_table() && !data.is_list() && data.opaque() == nullptr)
                fail("the `{}` of {} must be a table", key, id);
        }
        for (const TypeField& field : kept.fields) {
            const Value& value = record["changes"]["_kept"][field.name];
            if (value.is_nil())
                continue;
            const Value made = conformed(scripts, value, *field.type, fmt::format("{}: {}", id, field.name));
            const Value changes = Value::Table{{"_kept", Value::Table{{field.name, made}}}};
            all.merge(Value::Table{{id, Value::Table{{"changes", changes}}}});
        }
    }
    return all;
}

} // namespace

void conform_to_schema(Scripts& scripts, SaveFile& save) try {
    for (const TypeField& store : scripts.api.types.of("_Stores").fields) {
        if (const Value data = save.stores[store.name]; !data.is_nil())
            save.stores.set(store.name,
                            conformed(scripts, data, *store.type, fmt::format("wend.store(\"{}\")", store.name)));
    }
    save.entities = conformed_records(scripts, save.entities);
    if (save.visit.is_table())
        save.visit.set("entities", conformed_records(scripts, save.visit["entities"]));
} catch (const Error& error) {
    fail("this save is damaged: {}", error.cause);
}

} // namespace wend
