#pragma once

#include <wend/base/geometry.hpp>
#include <wend/map/blend.hpp>

#include <vector>

namespace wend {

/// A picture that is put together from parts of one file, and then stands in for that file.
struct Collage {
    struct Scrap {
        Rect source; ///< In the file.
        Point at;
        Blend blend = Blend::normal;

        bool operator==(const Scrap&) const = default;
    };

    Size size;
    std::vector<Scrap> scraps; ///< Bottom first.

    bool operator==(const Collage&) const = default;
};

} // namespace wend
