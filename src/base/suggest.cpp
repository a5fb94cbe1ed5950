#include <wend/base/suggest.hpp>

#include <array>
#include <numeric>

namespace wend {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    constexpr std::size_t longest = 127; // Longer texts are not names, and would take quadratic time.
    if (a.size() > longest || b.size() > longest)
        return a == b ? 0 : std::max(a.size(), b.size());
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };

    std::array<std::array<std::uint8_t, longest + 1>, 3> rows{};
    std::iota(rows[0].begin(), rows[0].end(), std::uint8_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        row[0] = static_cast<std::uint8_t>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const int change = lower(a[i - 1]) == lower(b[j - 1]) ? 0 : 1;
            int least = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = std::min(least, rows[(i + 1) % 3][j - 2] + 1);
            row[j] = static_cast<std::uint8_t>(least);
        }
    }
    return rows[a.size() % 3][b.size()];
}

} // namespace wend
