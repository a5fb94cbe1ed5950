#pragma once

#include <cstdlib>
#include <optional>
#include <string>

namespace wend::test {

/// Sets an environment variable, or unsets it for null, while it lives.
class ScopedVariable {
public:
    ScopedVariable(const char* variable, const char* value) : name(variable) {
        if (const char* old = std::getenv(name))
            before = old;
        set(value);
    }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable() { set(before ? before->c_str() : nullptr); }

private:
    void set(const char* value) const { value != nullptr ? setenv(name, value, 1) : unsetenv(name); }

    const char* name;
    std::optional<std::string> before;
};

} // namespace wend::test
