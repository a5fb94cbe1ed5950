#pragma once

#include <string>
#include <string_view>

namespace wend {

/// Why some system would not take it for the name of a plain, visible file in the same folder, such as "it ends with a
/// dot, which Windows drops". Empty where all would.
[[nodiscard]] std::string fault_of_file_name(std::string_view name);

[[nodiscard]] inline bool is_portable_file_name(std::string_view name) {
    return fault_of_file_name(name).empty();
}

} // namespace wend
