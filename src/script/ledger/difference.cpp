#include <wend/script/ledger/difference.hpp>

namespace wend {
namespace {

bool has_named_fields(const Value& encoded) {
    return encoded.is_table() && (encoded.as_table().empty() || !encoded.as_table().begin()->first.starts_with('$'));
}

} // namespace

Value difference_of(const Value& before, const Value& after) {
    if (before == after)
        return {};
    if (after.is_nil())
        return Value::Table{{"$nil", true}};
    if (!has_named_fields(before) || !has_named_fields(after))
        return after;
    Value changes;
    for (const Value* side : {&before, &after}) {
        for (const auto& entry : side->as_table())
            changes.set(entry.first, difference_of(before[entry.first], after[entry.first]));
    }
    return Value::Table{{"$changes", changes}};
}

Value with_difference(const Value& before, const Value& difference) {
    if (difference.is_nil())
        return before;
    if (!difference["$nil"].is_nil())
        return {};
    if (difference["$changes"].is_nil())
        return difference;
    Value after = has_named_fields(before) ? before : Value::Table{};
    for (const auto& [key, inner] : difference["$changes"].as_table("$changes"))
        after.set(key, with_difference(after[key], inner));
    return after;
}

} // namespace wend
