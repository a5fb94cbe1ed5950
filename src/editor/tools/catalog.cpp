#include <wend/editor/tools/catalog.hpp>

#include <wend/base/path.hpp>
#include <wend/formats/json.hpp>
#include <wend/game/game.hpp>
#include <wend/world/animation.hpp>
#include <wend/world/placement.hpp>

namespace wend::editor {
namespace {

/// An entity that is built to be looked at.
struct Specimen {
    Specimen(Play& of_play, const std::string& prefab, const Value& fields)
        : world(of_play.world), entity(world.create()) {
        try {
            build_entity(of_play.scripts, entity, of_play.scripts.prefabs.get(prefab), fields);
        } catch (const Error&) {
            destroy();
            throw;
        }
    }
    Specimen(const Specimen&) = delete;
    Specimen& operator=(const Specimen&) = delete;
    ~Specimen() { destroy(); }

    void destroy() const { world.destroy(entity); }

    [[nodiscard]] Look look(Images& images) const {
        Look result;
        if (const Box box = box_of(entity); box.width().raw > 0)
            result.collider = box;
        if (!entity.has<Sprite>() || !entity.get<Sprite>().sheet)
            return result;
        choose_animation(entity);
        const auto& sprite = entity.get<Sprite>();
        const SpriteFrame& frame = frame_of(sprite);
        const Size size = sprite.sheet->frame_size;
        const Point feet = sprite.sheet->feet.value_or(Point{size.width / 2, size.height});
        const Vec2 origin{sprite.origin_x.value_or(Fixed::pixels(feet.x)),
                          sprite.origin_y.value_or(Fixed::pixels(feet.y))};
        result.figure = {.image = images.collage(sprite.sheet->image, sprite.sheet->collage),
                         .source = frame.source,
                         .offset_x = (frame.offset.x - origin.x.to_double()) * sprite.scale,
                         .offset_y = (frame.offset.y - origin.y.to_double()) * sprite.scale,
                         .width = frame.source.width * sprite.scale,
                         .height = frame.source.height * sprite.scale,
                         .stratum = static_cast<Stratum>(sprite.stratum),
                         .flip_x = sprite.flip_x != sprite.mirrored,
                         .tint = sprite.tint};
        if (result.figure.flip_x)
            result.figure.offset_x = -result.figure.offset_x - result.figure.width;
        return result;
    }

    World& world;
    Entity entity;
};

/// From a prefab's type or a LuaLS one. None for what a map's plain property cannot hold.
std::optional<FieldInfo> field_of_type(std::string name, std::string type, const World& world) {
    static const std::map<std::string, FieldKind> kinds = {
        {"boolean", FieldKind::boolean}, {"integer", FieldKind::integer},  {"number", FieldKind::number},
        {"string", FieldKind::text},     {"direction", FieldKind::choice}, {"mask", FieldKind::mask},
        {"color", FieldKind::color},     {"file", FieldKind::file},        {"entity", FieldKind::entity},
        {"path", FieldKind::path}};
    FieldInfo field{std::move(name), FieldKind::choice};
    for (std::size_t at = 0; (at = type.find('"', at)) != std::string::npos; at += field.choices.back().size() + 2)
        field.choices.push_back(type.substr(at + 1, type.find('"', at + 1) - at - 1));
    if (!field.choices.empty())
        return field;
    type = type.substr(0, type.find_first_of("?|"));
    std::transform(type.begin(), type.end(), type.begin(), [](unsigned char letter) { return std::tolower(letter); });
    if (!kinds.contains(type))
        return std::nullopt;
    field.kind = kinds.at(type);
    if (field.kind == FieldKind::choice)
        field.choices.assign(direction_names.begin(), direction_names.end());
    if (field.kind == FieldKind::mask)
        field.choices = world.collision_types.names();
    return field;
}

void add_own_fields(std::vector<FieldInfo>& fields, const Value& data, const World& world) {
    for (const auto& [name, declared] : data["fields"].as_table()) {
        std::optional<FieldInfo> field = field_of_type(name, declared["type"].or_else("").as_string(), world);
        if (!field)
            continue;
        field->description = declared["description"].or_else("").as_string();
        field->fallback = data[name];
        for (const Value& choice : declared["choices"].as_list()) {
            if (choice.is_string()) {
                field->kind = FieldKind::choice;
                field->choices.push_back(choice.as_string());
            }
        }
        fields.push_back(*field);
    }
}

void add_fields(std::vector<FieldInfo>& fields, const ComponentType& type, bool is_entity, const Specimen& specimen) {
    for (const Field& each : type.fields) {
        const bool is_placement = is_entity && (each.name == "x" || each.name == "y" || each.name == "name");
        const std::string name = is_entity || type.shortcuts ? each.name : type.name + '.' + each.name;
        std::optional<FieldInfo> field = field_of_type(name, each.type, specimen.world);
        const auto is_same = [&](const FieldInfo& other) { return other.name == name; };
        if (!field || !each.set || is_placement || std::any_of(fields.begin(), fields.end(), is_same))
            continue;
        field->description = each.description;
        field->fallback = each.get(specimen.world, specimen.entity);
        field->group = is_entity ? "entity" : type.name;
        fields.push_back(*field);
    }
}

} // namespace

Catalog::Catalog(const Files& game_files, bool is_bare_map, Images& into_images)
    : files(with_library_art(game_files)), images(into_images) {
    try {
        play = std::make_unique<Play>(files, log, Start{.is_bare_map = is_bare_map});
    } catch (const Error& fault) {
        error = fault.what();
        files = with_library_art({});
        play = std::make_unique<Play>(files, log, Start{.is_bare_map = true});
    }
    lettering = std::make_unique<Lettering>(files, images, play->stage.fonts);
    first_map = play->settings.start.map;
    grounds = play->world.grounds.names();
    FieldInfo facing = field_of_type("facing", "Direction", play->world).value();
    facing.description = "The way to face on arriving.";
    prefabs = {{.name = "spawn", .fields = {facing}}, {.name = "wall"}};
    std::map<std::string, std::string> scripts;
    for (const std::string& path : files.list("prefabs")) {
        if (path.ends_with(".lua"))
            scripts[without_extension(path.substr(path.rfind('/') + 1))] = path;
    }
    for (const std::string& name : play->scripts.prefabs.names()) {
        if (name != "spawn" && name != "wall")
            prefabs.emplace_back(describe(name)).script = scripts[name];
    }
    std::sort(prefabs.begin(), prefabs.end(), [](const PrefabInfo& a, const PrefabInfo& b) {
        return std::pair(a.script.empty(), a.name) < std::pair(b.script.empty(), b.name);
    });
    for (const PrefabInfo& prefab : prefabs)
        by_name.emplace(prefab.name, &prefab);
}

Catalog::~Catalog() = default;

PrefabInfo Catalog::describe(const std::string& name) {
    PrefabInfo info{name};
    try {
        add_own_fields(info.fields, play->scripts.prefabs.get(name)->data, play->world);
        const Specimen specimen(*play, name, Value::Table{});
        info.look = specimen.look(images);
        info.is_warp = specimen.entity.has<Warp>();
        for (const ComponentType& type : play->scripts.schema.components) {
            if (specimen.entity.holds(type.id))
                add_fields(info.fields, type, false, specimen);
        }
        add_fields(info.fields, play->scripts.schema.entity, true, specimen);
    } catch (const Error& fault) {
        info.error = fault.what();
    }
    return info;
}

const PrefabInfo* Catalog::find(std::string_view name) const {
    const auto found = by_name.find(name);
    return found == by_name.end() ? nullptr : found->second;
}

const Look& Catalog::look_of(const PrefabInfo& prefab, const MapObject& object, const std::string& map) {
    Value fields;
    for (const FieldInfo& field : prefab.fields) {
        Value value = object.properties[field.name];
        if (value.is_nil() || (field.group != "sprite" && field.group != "collider" && field.name != "facing"))
            continue;
        if (field.kind == FieldKind::file && value.is_string())
            value = path_beside(map, value.as_string());
        const std::size_t dot = field.name.find('.');
        if (dot != std::string::npos)
            value = Value::Table{{field.name.substr(dot + 1), value}};
        fields.merge(Value::Table{{field.name.substr(0, dot), value}});
    }
    if (fields.is_nil())
        return prefab.look;
    const auto [found, is_new] = looks.try_emplace(prefab.name + to_json(fields), prefab.look);
    try {
        if (is_new)
            found->second = Specimen(*play, prefab.name, fields).look(images);
    } catch (const Error& fault) {
        log.error(fault); // The check panel is where the maker hears of it.
    }
    return found->second;
}

} // namespace wend::editor
