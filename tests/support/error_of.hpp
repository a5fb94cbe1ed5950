#pragma once

#include <wend/base/error.hpp>

namespace wend::test {

/// The message of the Error that an action throws, or "no error".
template <class Action>
std::string error_of(Action action) {
    try {
        (void)action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace wend::test
