#pragma once

#include <functional>

namespace wend::editor {

/// Which key a press stands for in a shortcut. `typed` is what the layout has there and `american` what a US keyboard
/// has, or 0. A key is known by its label, and stands in for the American one only where the layout lacks that.
[[nodiscard]] inline int shortcut_key(int typed, int american, const std::function<bool(int)>& layout_has) {
    const auto is_letter = [](int key) { return key >= 'a' && key <= 'z'; };
    if (american == 0 || is_letter(typed) || layout_has(american))
        return typed;
    const bool is_needed = typed == '-' || typed == '=' || typed == '+' || typed == '/' || typed == '0';
    return is_needed && !is_letter(american) ? typed : american;
}

} // namespace wend::editor
