#include <wend/cli/arguments.hpp>

int main(int count, char** arguments) {
    return wend::run_command_line(count, arguments);
}
