#pragma once

#include <wend/script/schema/validator.hpp>

namespace wend {

struct Slip {
    std::string key, meant;
};

/// The keys of a table that may have keys of a game's own, and that must be misspellings all the same: each is one slip
/// from a field that the table lacks, or two in a long name. One whose value is a table must also suit that field.
[[nodiscard]] std::vector<Slip> slips_in(const Value& table, const ValueType& record, Validator& validator);

} // namespace wend
