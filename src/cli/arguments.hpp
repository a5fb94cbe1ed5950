#pragma once

namespace wend {

/// Runs the command that the arguments name. Returns 0, 1 when the user's files are at fault, or 2 for wrong usage.
int run_command_line(int count, const char* const* arguments);

} // namespace wend
