#pragma once

#include <cstdio>
#include <string>
#include <string_view>

// All that a command writes to standard output and standard error goes through here.

namespace wend {

/// Text that a terminal will not obey and that XML can hold. Control characters other than tabs and line ends are
/// written as `\u001b`, which keeps JSON's meaning, and bytes that are not UTF-8 as `\xff`.
[[nodiscard]] std::string printable(std::string_view text);

/// Writes text at once, made printable. A failure is left for `with_output_checked` to report.
void write_text(std::FILE* stream, std::string_view text);

/// A command's exit status: as given, or 1, with a message, where some of its output could not be written.
[[nodiscard]] int with_output_checked(int status);

/// Makes a closed pipe such a failure, where it would end the program without a word.
void survive_closed_pipes();

} // namespace wend
