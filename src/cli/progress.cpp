#include <wend/cli/progress.hpp>

#include <cstdio>
#include <string>
#include <utility>

#include <unistd.h>

namespace wend {

Progress::Progress() : is_terminal(isatty(STDERR_FILENO) != 0) {}

void Progress::show(std::string_view text) {
    if ((is_showing = is_terminal))
        std::fputs(("\r\x1b[K" + std::string(text)).c_str(), stderr);
}

void Progress::clear() {
    if (std::exchange(is_showing, false))
        std::fputs("\r\x1b[K", stderr);
}

} // namespace wend
