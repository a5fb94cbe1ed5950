#include <wend/world/animation.hpp>

#include <wend/base/path.hpp>
#include <wend/formats/sprite_sheets.hpp>

namespace wend {
namespace {

struct Choice {
    const SpriteAnimation* animation = nullptr;
    bool mirrored = false;
};

/// The version for that direction; or the opposite side's, mirrored; or the nearest of four; or the only one.
Choice find_animation(const SpriteSheet& sheet, const std::string& name, Direction facing) {
    const Vec2 way = unit_vector(facing);
    const Vec2 sideways = way.x.raw != 0 ? Vec2{way.x, {}} : way;
    for (const Vec2 each : {way, sideways}) {
        for (const bool mirrored : {false, true}) {
            const Direction direction = nearest_direction(mirrored ? Vec2{-each.x, each.y} : each);
            const auto found = sheet.animations.find(fmt::format("{}_{}", name, name_of(direction)));
            if (found != sheet.animations.end())
                return {&found->second, mirrored};
        }
    }
    for (const std::string& only : {name, name + "_down", name + "_right"}) {
        if (const auto found = sheet.animations.find(only); found != sheet.animations.end())
            return {&found->second};
    }
    return {};
}

void play(World& world, Entity entity, Sprite& sprite) {
    const auto count = static_cast<int>(sprite.playing->frames.size());
    if (sprite.ticks_shown == frame_of(sprite).ticks) {
        if (sprite.frame + 1 == count && !sprite.playing->loops) {
            sprite.finished = true;
            world.events.push_back({EventType::animation_end, entity, {}, sprite.playing_name});
            return;
        }
        sprite.frame = (sprite.frame + 1) % count;
        sprite.ticks_shown = 0;
    }
    if (sprite.ticks_shown++ == 0)
        world.events.push_back({EventType::frame, entity, {}, sprite.playing_name, sprite.frame + 1});
}

} // namespace

void load_sheet(World& world, Sprite& sprite) {
    sprite.needs_loading = sprite.chosen = false;
    sprite.playing = nullptr;
    sprite.sheet = nullptr;
    if (sprite.description["sheet"].is_nil())
        return;
    const std::string& name = sprite.description["sheet"].as_string("sprite.sheet");
    const std::string path = world.sheets.contains(name) ? name : path_inside(name);
    for (auto [each, end] = world.sheets.equal_range(path); each != end; ++each) {
        if (each->second.first == sprite.description) {
            sprite.sheet = each->second.second;
            return;
        }
    }
    sprite.sheet = std::make_shared<SpriteSheet>(read_sprite_sheet(world.files, sprite.description));
    world.sheets.emplace(path, std::pair(sprite.description, sprite.sheet));
}

bool has_animation(const SpriteSheet& sheet, const std::string& name) {
    return find_animation(sheet, name, Direction::left).animation != nullptr ||
           find_animation(sheet, name, Direction::up).animation != nullptr;
}

const SpriteFrame& frame_of(const Sprite& sprite) {
    const auto& frames = sprite.playing != nullptr ? sprite.playing->frames : sprite.sheet->frames;
    const int number = sprite.playing != nullptr ? sprite.frame : sprite.still_frame - 1;
    return frames[std::min(static_cast<std::size_t>(number), frames.size() - 1)];
}

void choose_animation(Entity entity) {
    auto& sprite = entity.get<Sprite>();
    const auto* state = entity.find<State>();
    const std::string& asked = sprite.animation.empty() && state != nullptr ? state->animation : sprite.animation;
    const Direction facing = entity.get<Position>().facing;
    const bool walking = entity.has<Walker>() && entity.get<Walker>().walking;
    if (!sprite.sheet ||
        (sprite.chosen && asked == sprite.asked && facing == sprite.asked_facing && walking == sprite.asked_walking))
        return;

    Choice choice;
    std::string name;
    for (const std::string& each : {asked, std::string(walking ? "walk" : "idle"), std::string("idle")}) {
        name = each;
        if (choice = find_animation(*sprite.sheet, name, facing); choice.animation != nullptr)
            break;
    }
    // Turning keeps the place in the cycle.
    if (!sprite.chosen || name != sprite.playing_name || choice.animation == nullptr ||
        sprite.frame >= static_cast<int>(choice.animation->frames.size())) {
        sprite.frame = sprite.ticks_shown = 0;
        sprite.finished = false;
    }
    sprite.playing = choice.animation;
    sprite.mirrored = choice.mirrored;
    sprite.playing_name = name;
    sprite.ticks_shown = std::min(sprite.ticks_shown, frame_of(sprite).ticks);
    sprite.asked = asked;
    sprite.asked_facing = facing;
    sprite.asked_walking = walking;
    sprite.chosen = true;
}

void animate(World& world) {
    for (const Entity entity : world.with<Sprite>()) {
        auto& sprite = entity.get<Sprite>();
        choose_animation(entity);
        if (sprite.playing != nullptr && !sprite.finished)
            play(world, entity, sprite);
    }
}

} // namespace wend
