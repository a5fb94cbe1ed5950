#include <wend/formats/aseprite.hpp>
#include <wend/formats/json.hpp>

#include "small_game.hpp"

namespace wend {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr int blank = -1;

/// What each of the export options makes of a sprite.
class AsepriteExport : public test::SmallGame {
protected:
    /// Frames of 4 × 4 px, side by side in that order.
    void export_frames(const std::vector<std::string>& names) {
        Value::List frames;
        for (const std::string& name : names)
            frames.emplace_back(
                Value::Table{{"filename", name},
                             {"duration", 50},
                             {"frame", Value::Table{{"x", 4 * std::ssize(frames)}, {"y", 0}, {"w", 4}, {"h", 4}}}});
        root.set("frames", frames);
    }
    void tag(const char* name, int from, int to) {
        tags.emplace_back(Value::Table{{"name", name}, {"from", from}, {"to", to}});
    }

    SpriteSheet sheet() {
        root.set("meta", Value::Table{{"image", image}, {"version", version}, {"frameTags", tags}, {"layers", layers}});
        files.overlay("art/a.json", to_json(root));
        return read_aseprite_sheet(files, "art/a.json");
    }
    /// Places in the export.
    std::vector<int> played(const char* name) {
        const SpriteSheet read = sheet();
        std::vector<int> places;
        for (const SpriteFrame& frame : read.animations.at(name).frames)
            places.push_back(frame.source.width == 0 ? blank : frame.source.x / 4);
        return places;
    }
    /// Of each of a tag's frames, the places in the export of its layers.
    std::vector<std::vector<int>> stacked(const char* name) {
        const SpriteSheet read = sheet();
        std::vector<std::vector<int>> stacks;
        for (const SpriteFrame& frame : read.animations.at(name).frames) {
            stacks.emplace_back();
            for (const Collage::Scrap& scrap : read.collage->scraps) {
                if (frame.source.width > 0 && scrap.at.x == frame.source.x)
                    stacks.back().push_back(scrap.source.x / 4);
            }
        }
        return stacks;
    }
    std::string fault() {
        return test::error_of([&] { return sheet(); });
    }

    Value root;
    Value::List tags, layers;
    std::string image = "tiles.png", version = "1.3.7-x64";
};

TEST_F(AsepriteExport, IgnoreEmptyLeavesBlanksInTheTags) {
    export_frames({"cat 1.aseprite", "cat 3.aseprite", "cat 4.aseprite", "cat 5.aseprite"});
    tag("blink", 0, 2);
    tag("sit", 3, 3);
    EXPECT_THAT(played("blink"), ElementsAre(blank, 0, blank));
    EXPECT_THAT(played("sit"), ElementsAre(1));
    EXPECT_EQ(sheet().animations.at("blink").frames[2].ticks, 3);
    tag("vanish", 5, 6);
    EXPECT_THAT(played("vanish"), ElementsAre(3, blank));
}

TEST_F(AsepriteExport, IgnoreEmptyMayDropTheFirstFrameAlone) {
    export_frames({"cat 1.ase", "cat 2.ase"});
    tag("appear", 0, 2);
    EXPECT_THAT(played("appear"), ElementsAre(blank, 0, 1));
}

TEST_F(AsepriteExport, NamesOfTheMakersOwnShowGapsTooAndMayCountFromOne) {
    tag("sit", 2, 2);
    export_frames({"0", "2", "3"});
    EXPECT_THAT(played("sit"), ElementsAre(1));
    export_frames({"cat_1", "cat_2", "cat_3"});
    EXPECT_THAT(played("sit"), ElementsAre(2));
    export_frames({"cat 1.aseprite", "cat 2.aseprite", "cat 3.aseprite"});
    EXPECT_THAT(played("sit"), ElementsAre(2));
}

TEST_F(AsepriteExport, AVersionThatMovedItsTagsIsBelieved) {
    export_frames({"cat 0.aseprite", "cat 2.aseprite", "cat 3.aseprite"});
    tag("sit", 2, 2);
    version = "1.2.25-x64";
    EXPECT_THAT(played("sit"), ElementsAre(2));
    version = "1.2.40-x64";
    EXPECT_THAT(played("sit"), ElementsAre(1));
}

TEST_F(AsepriteExport, SplitTagsRepeatsSharedFramesAndDropsUntaggedOnes) {
    export_frames({"cat #walk 0.ase", "cat #walk 1.ase", "cat #step 0.ase", "cat #step 2.ase", "cat #hit 2.ase"});
    tag("walk", 1, 2);
    tag("step", 2, 4);
    tag("hit 2", 7, 7);
    tag("not exported", 8, 9);
    EXPECT_THAT(played("walk"), ElementsAre(0, 1));
    EXPECT_THAT(played("step"), ElementsAre(2, blank, 3));
    EXPECT_THAT(played("hit 2"), ElementsAre(4));
    EXPECT_EQ(sheet().animations.size(), 3U);
}

using Stacks = std::vector<std::vector<int>>;

TEST_F(AsepriteExport, SplitLayersAreStackedAgainWithAnyOtherOption) {
    tag("sit", 0, 2);
    export_frames({"cat (body) 0.ase", "cat (body) 2.ase", "cat (hat (red)) 2.ase"});
    EXPECT_EQ(stacked("sit"), (Stacks{{0}, {}, {1, 2}}));
    tag("nap", 3, 3);
    export_frames({"cat (body) #sit 0.ase", "cat (hat) #sit 0.ase", "cat (hat) #sit 1.ase", "cat (body) #nap.ase"});
    EXPECT_EQ(stacked("sit"), (Stacks{{0, 1}, {2}, {}}));
    EXPECT_EQ(stacked("nap"), (Stacks{{3}}));
}

TEST_F(AsepriteExport, TheListOfLayersGivesTheirOrderAndBlendModes) {
    export_frames({"cat (a) 0.ase", "cat (a) 1.ase", "cat (b) 0.ase", "cat (b) 1.ase"});
    EXPECT_EQ(sheet().frames.size(), 4U) << "These may be two sprites.";
    layers = parse_json(
                 R"([{"name": "b", "cels": [{"frame": 1, "zIndex": 1}]}, {"name": "a", "blendMode": "addition"}])", {})
                 .as_list();
    EXPECT_EQ(sheet().frames.size(), 2U);
    tag("sit", 0, 1);
    EXPECT_EQ(stacked("sit"), (Stacks{{2, 0}, {1, 3}}));
    EXPECT_EQ(sheet().collage->scraps.at(1).blend, Blend::add);
    layers[0].set("blendMode", "hsl_hue");
    EXPECT_THAT(fault(), HasSubstr("layer \"b\" has the blend mode hsl_hue; export the sheet without Split Layers"));
}

TEST_F(AsepriteExport, SeveralSpritesCannotHaveTags) {
    tag("sit", 0, 0);
    export_frames({"cat 0.ase", "dog 0.ase"});
    EXPECT_THAT(fault(), HasSubstr("art/a.json:1: the sheet holds both \"cat\" and \"dog\""));
    export_frames({"cat (body) 0.ase", "dog (body) 0.ase"});
    EXPECT_THAT(fault(), HasSubstr("export one sprite"));
    export_frames({"cat (body) 0.ase", "cat (body) 1.ase"});
    EXPECT_THAT(played("sit"), ElementsAre(0));
}

TEST_F(AsepriteExport, ASelectionOfFramesIsRefusedWithItsRemedy) {
    export_frames({"cat 0.ase", "cat 1.ase"});
    tag("sit", 1, 4);
    EXPECT_THAT(fault(), HasSubstr("tag \"sit\" ends at frame 5, and the sheet has 2; export all the frames"));
}

TEST_F(AsepriteExport, InnerPaddingDoesNotMoveThePicture) {
    root = parse_json(R"({"frames": [{"frame": {"x": 10, "y": 0, "w": 12, "h": 10},
        "spriteSourceSize": {"x": 1, "y": 3, "w": 8, "h": 6}, "sourceSize": {"w": 9, "h": 9}}]})",
                      {});
    EXPECT_EQ(sheet().frames[0].source, (Rect{12, 2, 8, 6}));
    EXPECT_EQ(sheet().frames[0].offset, (Point{1, 3}));
}

TEST_F(AsepriteExport, AnImageIsFoundBesideTheSheetWhereverItWasExportedTo) {
    export_frames({"cat.ase"});
    for (const char* path : {"C:\\Users\\zoe\\tiles.png", "/home/zoe/tiles.png", "game/art/tiles.png"}) {
        image = path;
        EXPECT_EQ(sheet().image, "art/tiles.png") << path;
    }
    files.overlay("art/large/tiles.png", files.read("art/tiles.png"));
    image = "large/tiles.png";
    EXPECT_EQ(sheet().image, "art/large/tiles.png");
}

} // namespace
} // namespace wend
