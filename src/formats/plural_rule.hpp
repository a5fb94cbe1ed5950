#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace wend {

/// The C expression in `n` with which a .po file picks a plural form, such as `n == 1 ? 0 : n < 5 ? 1 : 2`.
class PluralRule {
public:
    /// Throws an Error for a mistake in it.
    explicit PluralRule(std::string_view expression = "n != 1");

    /// Counts from 0. A division by zero gives 0.
    [[nodiscard]] std::uint64_t form_for(std::uint64_t n) const { return evaluate(terms.size() - 1, n); }

private:
    class Parser;
    struct Term {
        std::string_view operation; ///< An operator, "n", or "" for a number.
        std::uint64_t number = 0;
        std::size_t first = 0, second = 0, third = 0; ///< Its operands, among the earlier terms.
    };

    [[nodiscard]] std::uint64_t evaluate(std::size_t index, std::uint64_t n) const;

    std::vector<Term> terms; ///< The whole expression last.
};

} // namespace wend
