#include <wend/base/version.hpp>

namespace wend {

std::string_view engine_version() {
    return WEND_VERSION;
}

} // namespace wend
