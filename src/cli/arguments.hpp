#pragma once

namespace wend {

/// `extended` is a project's own build, with C++ that the usual runtimes lack.
enum class Program { plain, extended };

/// Runs the command that the arguments name. Returns 0, 1 when the user's files are at fault, or 2 for wrong usage.
int run_command_line(int count, const char* const* arguments, Program program = Program::plain);

} // namespace wend
