#pragma once

#include <wend/view/draw_list.hpp>

#include <unordered_map>

namespace wend {

/// Keeps long lines of text as pictures, since a renderer spends more on starting a glyph than on its pixels.
class LinePictures {
public:
    /// Adds the picture of a line that has been merged before, or gives false. `key` stands for the line's look, and
    /// `pen` is where it starts.
    bool draw_known(DrawList& list, std::uint64_t key, Point pen);
    /// Replaces the commands from `first` on, which are a new line's glyphs at their own size, with one picture. A
    /// short line, or one from a bitmap font's file, is left as it is.
    void merge(DrawList& list, std::size_t first, Images& images, std::uint64_t key, Point pen);

private:
    struct Line {
        ImageId image = no_image;
        Rect box; ///< From the pen.
        std::uint64_t key = 0;
        std::uint64_t last_used = 0;
    };

    [[nodiscard]] Line* free_line(Images& images);

    std::vector<Line> lines;
    std::unordered_map<std::uint64_t, std::size_t> by_key;
    std::uint64_t uses = 0;
};

} // namespace wend
