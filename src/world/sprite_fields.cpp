#include <wend/world/field_binding.hpp>

#include <wend/base/suggest.hpp>
#include <wend/world/animation.hpp>

#include <utility>

namespace wend {
namespace {

constexpr std::array<std::string_view, 3> strata = {"ground", "sorted", "above"};

/// A field that is part of what the sheet is loaded from.
Field sheet_field(const char* name, const char* type, const char* description) {
    return {name, type, description, [=](World&, Entity entity) { return entity.get<Sprite>().description[name]; },
            [=](World&, Entity entity, const Value& value) {
                auto& sprite = entity.get<Sprite>();
                sprite.description.set(name, value.is_false() ? Value() : value);
                sprite.needs_loading = true;
            }};
}

Field animation_field() {
    return {"animation", "string?", "Plays this from its start, whatever the state. Nil goes back to the state's.",
            [](World&, Entity entity) {
                const std::string& name = entity.get<Sprite>().animation;
                return name.empty() ? Value() : Value(name);
            },
            [](World&, Entity entity, const Value& value) {
                auto& sprite = entity.get<Sprite>();
                const std::string name = Codec<std::string>::read(value, "animation", {});
                sprite.chosen = sprite.chosen && name == sprite.animation && !sprite.finished;
                sprite.animation = name;
            }};
}

void refresh(World& world, Entity entity) {
    auto& sprite = entity.get<Sprite>();
    if (sprite.needs_loading)
        load_sheet(world, sprite);
    if (sprite.sheet && !sprite.chosen && !sprite.animation.empty() &&
        !has_animation(*sprite.sheet, sprite.animation)) {
        std::set<std::string> names;
        for (const auto& [name, animation] : sprite.sheet->animations)
            names.insert({name, name.substr(0, name.rfind('_'))});
        fail_unknown("animation", std::exchange(sprite.animation, ""), names);
    }
    choose_animation(entity);
}

} // namespace

ComponentType sprite_component() {
    ComponentType type = component<Sprite>(
        "sprite", "Its picture. An entity made from a tile object shows that tile unless it has a sheet.",
        {
            sheet_field("sheet", "File?", "An image, or Aseprite's JSON export, relative to the game."),
            sheet_field("frame_width", "integer?", "Of a plain grid's frames; the whole image by default."),
            sheet_field("frame_height", "integer?", "Of a plain grid's frames."),
            sheet_field("animations", "table<string, Animation>?", "By name."),
            animation_field(),
            field("frame", &Sprite::still_frame, "The frame shown where no animation fits, from 1.", {1, 1 << 20}),
            field("origin_x", &Sprite::origin_x,
                  "Where the feet are in a frame; the middle, or the pivot of Aseprite's slice `feet`."),
            field("origin_y", &Sprite::origin_y, "Where the feet are in a frame; the bottom, or that pivot."),
            field("visible", &Sprite::visible, "Whether it is drawn."),
            field("tint", &Sprite::tint, "Multiplies its colours and opacity."),
            passing(field("flash", &Sprite::flash, "How white it is, from 0 to 1.", {0, 1})),
            field("scale", &Sprite::scale, "Its size, about its feet.", {0, 64}),
            field("rotation", &Sprite::rotation, "Degrees clockwise."),
            field("flip_x", &Sprite::flip_x, "Mirrors it."),
            field("shadow", &Sprite::shadow, "The width of the shadow at its feet; 0 for none.", {0, 512}),
            {"layer", R"("ground"|"sorted"|"above")", "Under all who walk, sorted by its feet, or over everything.",
             [](World&, Entity entity) {
                 return Value(strata[static_cast<std::size_t>(entity.get<Sprite>().stratum)]);
             },
             [](World&, Entity entity, const Value& value) {
                 entity.get<Sprite>().stratum =
                     static_cast<int>(index_of_name("layer", value.as_string("layer"), strata));
             }},
            read_only(field("playing", &Sprite::playing_name, "The animation that is showing, without its direction.")),
            read_only(field("finished", &Sprite::finished, "That animation does not loop, and has played.")),
        });
    type.changed = refresh;
    return type;
}

} // namespace wend
