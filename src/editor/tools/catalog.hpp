#pragma once

#include <wend/base/files.hpp>
#include <wend/base/log.hpp>
#include <wend/script/schema/value_type.hpp>
#include <wend/view/figure.hpp>
#include <wend/view/lettering.hpp>

namespace wend {
class Play;
}

namespace wend::editor {

/// Something that a map may set on an object.
struct FieldInfo {
    std::string name;
    Form form = Form::text;
    std::string description;
    Value fallback;                   ///< The prefab's.
    std::vector<std::string> choices; ///< Of a choice or a mask.
    std::string group;                ///< Its component; "" for the prefab's own fields.
    double least = -HUGE_VAL, most = HUGE_VAL;
};

/// An entity as it first appears, with its feet at 0,0.
struct Look {
    Figure figure; ///< It may have no image.
    std::optional<Box> collider;
};

struct PrefabInfo {
    std::string name;
    std::string script; ///< Its file, where that is the game's own.
    std::string error;  ///< Why it cannot be loaded.
    std::vector<FieldInfo> fields;
    Look look;
    bool is_warp = false;
};

/// What a game can place. It runs game.lua and the prefabs' files, and no hook.
class Catalog {
public:
    /// The images outlive it. A game that cannot start gives the built-in prefabs, and `error`.
    Catalog(const Files& game_files, bool is_bare_map, Images& into_images);
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;
    ~Catalog();

    /// Null for any other class.
    [[nodiscard]] const PrefabInfo* find(std::string_view name) const;
    /// With an object's properties. One that is at fault looks like its prefab.
    [[nodiscard]] const Look& look_of(const PrefabInfo& prefab, const MapObject& object, const std::string& map);

    std::vector<PrefabInfo> prefabs; ///< The game's own first. They include `spawn` and `wall`.
    std::vector<std::string> grounds;
    std::string first_map;
    std::string error;
    std::unique_ptr<Lettering> lettering; ///< With the game's fonts.

private:
    [[nodiscard]] PrefabInfo describe(const std::string& name);

    Files files;
    Log log;
    Images& images;
    std::unique_ptr<Play> play;
    std::map<std::string_view, const PrefabInfo*> by_name;
    std::map<std::string, Look> looks; ///< By prefab and fields.
};

} // namespace wend::editor
