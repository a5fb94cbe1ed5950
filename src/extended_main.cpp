// The `main` of a project that links to Wend::wend.

#include <wend/cli/arguments.hpp>

int main(int count, char** arguments) {
    return wend::run_command_line(count, arguments, wend::Program::extended);
}
