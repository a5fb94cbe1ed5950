#include <wend/game/population.hpp>

#include <wend/base/path.hpp>
#include <wend/base/suggest.hpp>
#include <wend/world/placement.hpp>

namespace wend {
namespace {

/// Makes the entities of one map.
class Population {
public:
    Population(Scripts& with_scripts, const Persistence& with_persistence)
        : scripts(with_scripts), persistence(with_persistence), world(scripts.world), map(world.map()) {}

    std::vector<Entity> make() {
        for (const Entity member : world.party.members)
            present.insert(save_id_of(member));
        // All are created before any is built, so that a field can name an object that comes later.
        for (const Layer& layer : map.layers) {
            for (const MapObject& object : layer.objects)
                add(layer, object);
        }
        std::vector<Entity> made;
        for (const Spot& spot : spots) {
            if (spot.entity && attempt(map.place_of(*spot.object), spot.entity, [&] { build(spot); }))
                made.push_back(spot.entity);
        }
        for (const auto& [id, record] : persistence.entities.as_table()) {
            if (record["map"] != map.path || record["prefab"].is_nil() || present.contains(id))
                continue;
            const Entity visitor = world.create();
            if (attempt({map.path}, visitor, [&, &id = id, &record = record] { build_visitor(visitor, id, record); }))
                made.push_back(visitor);
        }
        return made;
    }

private:
    struct Spot {
        const Layer* layer;
        const MapObject* object;
        Entity entity;
    };

    template <class Action>
    bool attempt(const Place& place, Entity entity, Action action) {
        try {
            action();
            return true;
        } catch (const Error& error) {
            world.log.error(error.placed(place));
            entity.remove<Persistent>();
            world.destroy(entity);
            return false;
        }
    }

    [[nodiscard]] std::string id_of(const MapObject& object) const {
        const Value& given = object.properties["save_id"];
        return given.is_string() && !given.as_string().empty() ? given.as_string()
                                                               : fmt::format("{}:{}", map.path, object.id);
    }

    void add(const Layer& layer, const MapObject& object) {
        Spot& spot = spots.emplace_back(Spot{&layer, &object});
        by_id.emplace(object.id, &spot);
        by_name.emplace(object.name, &spot);
        if (!becomes_entity(scripts.prefabs, object) || !layer.enabled)
            return;
        attempt(map.place_of(object), {}, [&] {
            const Value own_id = scripts.prefabs.get(object.class_name)->data["save_id"];
            const std::string id =
                object.properties["save_id"].is_nil() && own_id.is_string() ? own_id.as_string() : id_of(object);
            const Value& record = persistence.entities[id];
            const bool in_party = std::any_of(world.party.members.begin(), world.party.members.end(),
                                              [&](Entity member) { return save_id_of(member) == id; });
            if (in_party || record["destroyed"] == Value(true) || record["map"].or_else(map.path) != map.path)
                return;
            present.insert(id);
            spot.entity = world.create();
            spot.entity.add(Source{map.place_of(object)});
            // Another object's field may make its handle before it is built.
            spot.entity.add(Scripted{scripts.prefabs.get(object.class_name)});
        });
    }

    /// The object that a property names, by id or by name. Null where the property is unset.
    [[nodiscard]] const Spot* spot_named(const Value& value) const {
        if (value == Value(0) || value == Value(""))
            return nullptr;
        if (value.is_string() && !by_name.contains(value.as_string()))
            fail_unknown("object", value.as_string(), keys_of(by_name));
        if (value.is_string())
            return by_name.at(value.as_string());
        const auto found = by_id.find(value.as_integer("an object's id"));
        if (found == by_id.end())
            fail("no object has the id {}", value.describe());
        return found->second;
    }

    static Value points_of(const Spot& spot) {
        if (spot.object->points.empty())
            fail("object {} is no polyline or polygon", spot.object->id);
        return points_in_map(*spot.layer, *spot.object);
    }

    /// A property as the field wants it: an object becomes its entity or its points, and a file's path the game's.
    [[nodiscard]] Value convert(std::string_view field, std::string_view type, const Value& value) const {
        const bool is_path = type == "path" || type == "Path";
        if ((is_path || type == "entity" || type == "Entity?") && !value.is_list()) {
            const Spot* spot = spot_named(value);
            if (spot != nullptr && !is_path && !becomes_entity(scripts.prefabs, *spot->object))
                fail("object {} is no entity: its class names no prefab", spot->object->id);
            return spot == nullptr ? Value() : is_path ? points_of(*spot) : to_value(spot->entity);
        }
        const bool is_file = type == "file" || (type.starts_with("File") && field != "map" && field != "warp.map");
        if (value == Value("") && (is_file || type == "color" || type == "Color"))
            return {};
        return is_file && value.is_string() ? Value(path_beside(map.path, value.as_string())) : value;
    }

    void add_field(Value& fields, const Spot& spot, const Value& data, const std::string& name,
                   const Value& value) const {
        const std::string type = scripts.prefabs.type_of(data, name);
        if (type.empty()) {
            return world.log.warn(map.place_of(*spot.object),
                                  fmt::format("the prefab \"{}\" has no field \"{}\"{}", spot.object->class_name, name,
                                              did_you_mean(name, scripts.prefabs.settable_fields(data))));
        }
        if (type == "table" && value.is_table() && scripts.schema.find(name) != nullptr) {
            for (const auto& [key, inner] : value.as_table())
                add_field(fields, spot, data, fmt::format("{}.{}", name, key), inner);
            return;
        }
        Value nested;
        try {
            nested = convert(name, type, value);
        } catch (const Error& error) {
            fail("{}: {}", name, error.cause);
        }
        for (std::string_view rest = name; !nested.is_nil() && !rest.empty();) {
            const std::size_t dot = rest.rfind('.');
            nested = Value::Table{{std::string(rest.substr(dot + 1)), nested}};
            rest = rest.substr(0, dot == std::string_view::npos ? 0 : dot);
        }
        fields.merge(nested);
    }

    void build(const Spot& spot) {
        const MapObject& object = *spot.object;
        const std::shared_ptr<Prefab> prefab = scripts.prefabs.get(object.class_name);
        const Box bounds = bounds_of(*spot.layer, object);
        const Vec2 at = object.tile.empty() ? bounds.centre() : Vec2{bounds.centre().x, bounds.bottom};

        Value fields = Value::Table{};
        for (const auto& [name, value] : object.properties.as_table()) {
            // A tile's ground speaks of the tile, not of what is placed with it.
            if (name != "ground" || object.tile.empty())
                add_field(fields, spot, prefab->data, name, value);
        }
        if (!object.name.empty())
            fields.set("name", object.name);
        spot.entity.add(Origin{object.class_name, plain(fields)});
        fields.merge(to_value(at));
        if (spot.layer->floor() != 0 && fields["floor"].is_nil())
            fields.set("floor", spot.layer->floor());

        const bool has_area = bounds.width().raw > 0 && bounds.height().raw > 0;
        const bool is_shape = has_area && (object.tile.empty() || !prefab->data["collider"].is_nil());
        build_entity(scripts, spot.entity, prefab, fields, is_shape ? std::optional(bounds.moved(-at)) : std::nullopt);
        if (!object.tile.empty() && !prefab->data["sprite"].is_false()) {
            auto& sprite = spot.entity.ensure<Sprite>();
            sprite.tile = object.tile;
            sprite.tile_size = Vec2::round(object.width, object.height);
            if (!sprite.sheet && object.rotation != 0) {
                sprite.rotation = object.rotation;
                sprite.origin_y = (sprite.tile_size.y + bounds.height()) / 2;
            }
        }
        restore_place(spot.entity, persistence.entities[save_id_of(spot.entity)]);
    }

    void build_visitor(Entity visitor, const std::string& id, const Value& record) {
        Value fields = record["fields"];
        fields.merge(Value::Table{{"save_id", id}, {"persistent", true}, {"keeps_place", true}});
        visitor.add(Origin{record["prefab"].as_string("prefab"), record["fields"]});
        build_entity(scripts, visitor, scripts.prefabs.get(record["prefab"]), fields);
        restore_place(visitor, record);
    }

    void restore_place(Entity entity, const Value& record) {
        if (record["map"].is_nil())
            return;
        set_floor(entity, record["floor"].as_int("floor", -128, 127));
        teleport(world, entity, {to_fixed(record["x"], "x"), to_fixed(record["y"], "y")});
        move_to_free_place(world, entity);
    }

    /// Without the entities, which mean nothing in another visit.
    static Value plain(Value fields) {
        const Value all = fields;
        for (const auto& [key, value] : all.as_table()) {
            if (value.opaque() != nullptr)
                fields.set(key, {});
        }
        return fields;
    }

    Scripts& scripts;
    const Persistence& persistence;
    World& world;
    const Map& map;
    std::deque<Spot> spots;
    std::map<std::int64_t, const Spot*> by_id;
    std::map<std::string, const Spot*> by_name;
    std::set<std::string> present; ///< Save ids.
};

} // namespace

Value points_in_map(const Layer& layer, const MapObject& object) {
    if (object.points.empty())
        return {};
    Value points;
    for (const MapPoint point : object.outline())
        points.push(Value::Table{{"x", point.x + layer.offset.x}, {"y", point.y + layer.offset.y}});
    if (object.shape == ShapeKind::polygon)
        points.push(Value(points.as_list().front()));
    return points;
}

bool becomes_entity(const Prefabs& prefabs, const MapObject& object) {
    return object.class_name != "wall" && object.class_name != "spawn" && prefabs.exists(object.class_name);
}

std::vector<Entity> populate(Scripts& scripts, const Persistence& persistence) {
    return Population(scripts, persistence).make();
}

} // namespace wend
