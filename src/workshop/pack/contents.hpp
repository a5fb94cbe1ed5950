#pragma once

#include <wend/workshop/check/check.hpp>
#include <wend/workshop/pack/ignore_list.hpp>

#include <map>

namespace wend::shipping {

/// What a player gets of a game's folder.
struct Contents {
    Files files;                                 ///< In memory, so that nothing else on the disk is in their reach.
    std::map<std::string, std::string> left_out; ///< Why, by the path of a file or folder.
    std::vector<Finding> findings;
};

/// Follows links. A name that Windows refuses is an error where the pack is for Windows, and otherwise a warning.
[[nodiscard]] Contents gather_contents(const std::filesystem::path& game, bool is_for_windows);

/// The findings of `wend check` for these files alone, and the contents' own.
[[nodiscard]] std::vector<Finding> check_contents(const Contents& contents, const std::filesystem::path& game,
                                                  const CheckOptions& options);

} // namespace wend::shipping
