#include <wend/script/schema/slips.hpp>

#include <wend/base/suggest.hpp>

namespace wend {

std::vector<Slip> slips_in(const Value& table, const ValueType& record, Validator& validator) {
    std::vector<std::string> absent;
    for (const TypeField* field : record.all_fields()) {
        if (table[field->name].is_nil())
            absent.push_back(field->name);
    }
    std::vector<Slip> slips;
    for (const auto& [key, value] : table.as_table()) {
        const std::string meant = record.field(key) == nullptr ? nearest_name(key, absent) : "";
        if (meant.empty() || edit_distance(key, meant) > (key.size() > 7 ? 2 : 1))
            continue;
        bool suits = true;
        if (value.is_table() || value.is_list()) {
            // Only its outside, since there may be a second mistake within.
            const auto report = [&](const std::string& message) { suits = suits && !message.starts_with("it must"); };
            validator.walk(value, *record.field(meant)->type, "it", {Scrutiny::form, report});
        }
        if (suits)
            slips.push_back({key, meant});
    }
    return slips;
}

} // namespace wend
