#include <wend/formats/map_reader.hpp>
#include <wend/platform/picture.hpp>
#include <wend/view/area_drawing.hpp>
#include <wend/view/whole_map.hpp>

#include <gtest/gtest.h>

namespace wend {
namespace {

/// Compares with the pictures that LDtk itself exported, which are kept outside the project.
class LdtkExports : public testing::Test {
protected:
    void SetUp() override {
        if (!files.exists("levelBgs.ldtk"))
            GTEST_SKIP() << "no LDtk exports at " << files.root();
        // The corpus leaves this background out, and its export too.
        files.overlay("bg/Daweed.png", files.read("bg/plage.png"));
    }

    Picture draw(int level, std::string_view layer_name) {
        Map map = MapReader(files, log).read(fmt::format("levelBgs.ldtk#Level_{}", level));
        std::erase_if(map.layers, [&](const Layer& layer) { return layer.name != layer_name; });
        const Viewpoint viewpoint = whole_map_viewpoint(map, false);
        Images images;
        DrawList list;
        AreaDrawing(map, images).draw(list, viewpoint, 0, {});
        return draw_picture(list, images, viewpoint.size, files, log);
    }

    /// The share of pixels that differ by more than blending's rounding.
    double wrong_share(const Picture& ours, std::string_view export_name) const {
        const Picture theirs = decode_picture(files.read(fmt::format("levelBgs/png/{}.png", export_name)), export_name);
        if (ours.size != theirs.size)
            return 1;
        double wrong = 0;
        for (std::size_t index = 0; index < ours.pixels.size(); ++index) {
            const Color a = ours.pixels[index], b = theirs.pixels[index];
            const int gap = std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
            wrong += std::abs(a.alpha - b.alpha) > 4 || (a.alpha != 0 && gap > 4) ? 1 : 0;
        }
        return wrong / static_cast<double>(ours.pixels.size());
    }

    Files files{WEND_SOURCE_DIR "/../shared/maps/ldtk/tests"};
    Log log;
};

TEST_F(LdtkExports, AutoLayersMatchPixelForPixel) {
    for (int level = 0; level < 4; ++level)
        EXPECT_EQ(wrong_share(draw(level, "Collisions"), fmt::format("Level_{}__Collisions", level)), 0) << level;
}

TEST_F(LdtkExports, AScaledBackgroundMatches) {
    EXPECT_EQ(wrong_share(draw(2, "Background"), "Level_2_bg"), 0);
}

} // namespace
} // namespace wend
