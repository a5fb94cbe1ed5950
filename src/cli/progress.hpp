#pragma once

#include <string_view>

namespace wend {

/// One line on standard error that is rewritten as long work goes on. Anywhere but on a terminal it shows nothing.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { clear(); }

    void show(std::string_view text);
    /// Call before printing anything else.
    void clear();

private:
    bool is_terminal, is_showing = false;
};

} // namespace wend
