#pragma once

#include <wend/ecs/storage.hpp>

#include <cassert>

namespace wend {

class Registry;

/// A handle. It can outlive its entity, and then `alive` is false, even once the slot is used again.
class Entity {
public:
    Entity() = default;

    [[nodiscard]] bool alive() const;
    explicit operator bool() const { return alive(); }
    [[nodiscard]] bool awake() const;
    /// Small and dense, for indexing.
    [[nodiscard]] std::uint32_t slot() const { return index; }
    /// Counts up from 1 in the order of creation.
    [[nodiscard]] std::uint64_t serial() const;

    /// The component must be present, enabled or not.
    template <class T>
    [[nodiscard, gnu::always_inline]] inline T& get() const;
    /// Present and enabled.
    template <class T>
    [[nodiscard, gnu::always_inline]] bool has() const {
        return has(component_id<T>);
    }
    /// Null unless `has`.
    template <class T>
    [[nodiscard, gnu::always_inline]] T* find() const {
        return has<T>() ? &get<T>() : nullptr;
    }
    /// Adds or replaces a component, enabled.
    template <class T>
    T& add(T component = {}) const;
    /// The component, added first where it is absent.
    template <class T>
    T& ensure() const {
        return holds(component_id<T>) ? get<T>() : add<T>();
    }
    template <class T>
    void remove() const {
        remove(component_id<T>);
    }

    [[nodiscard]] bool has(ComponentId id) const;
    /// Present, enabled or not.
    [[nodiscard]] bool holds(ComponentId id) const;
    /// Adds a component that has no data, such as one from `Registry::new_tag`.
    void add_tag(ComponentId id) const;
    void remove(ComponentId id) const;
    /// A disabled component keeps its data, and is hidden from every query.
    void set_enabled(ComponentId id, bool enabled) const;

    bool operator==(const Entity&) const = default;

private:
    friend class Registry;
    Entity(Registry* owner, std::uint32_t slot, std::uint32_t age) : registry(owner), index(slot), generation(age) {}

    Registry* registry = nullptr;
    std::uint32_t index = 0;
    std::uint32_t generation = 0;
};

/// The one store of a game's entities and their components.
class Registry {
public:
    class View;

    Registry() = default;
    Registry(const Registry&) = delete;
    Registry& operator=(const Registry&) = delete;

    /// Awake, with no components. Throws an Error past limits::entities.
    Entity create();
    /// References to its components stay good until `flush`.
    void destroy(Entity entity);
    /// A sleeping entity is in no view, and costs none any time.
    void set_awake(Entity entity, bool awake);
    /// Frees what was destroyed. Call it between ticks, never within a view's loop.
    void flush();

    /// The awake entities that have all of these enabled, in the order of creation. A loop may create, change and
    /// destroy entities: it visits those that matched when it began and still do.
    template <class... Components>
    [[nodiscard]] View with();
    [[nodiscard]] View with(ComponentMask wanted);
    /// Calls `visit(entity, components...)` for the same entities. It is quicker than asking each for its components.
    template <class... Components, class Visit>
    void each(Visit visit);
    /// Every entity, sleeping or not, in the order of creation.
    [[nodiscard]] std::vector<Entity> all();
    [[nodiscard]] Entity at(std::uint32_t slot) { return {this, slot, generations[slot]}; }
    [[nodiscard]] std::size_t size() const { return living; }

    /// An id for a component with no C++ type. Throws an Error when the mask has no bit left.
    [[nodiscard]] ComponentId new_tag();

private:
    friend class Entity;
    static constexpr ComponentId awake_id = 63;
    using Slots = std::vector<std::uint32_t>;

    /// The awake entities with one component, and perhaps some that have since lost it.
    struct Roster {
        std::shared_ptr<Slots> slots = std::make_shared<Slots>(); ///< In the order of creation. Views share it.
        Slots joining;
    };
    struct Record {
        std::uint64_t serial = 0; ///< Kept until the slot is freed, since rosters are ordered by it.
        ComponentMask present = 0;
        ComponentMask stored = 0; ///< The storages that hold data for it.
        ComponentMask listed = 0; ///< The rosters that name it.
    };

    template <class T>
    [[nodiscard, gnu::always_inline]] Storage<T>& storage_of() {
        return *static_cast<Storage<T>*>(storages[component_id<T>].get());
    }
    void set_mask(std::uint32_t slot, ComponentMask mask);
    void admit(Roster& roster);

    std::vector<ComponentMask> masks; ///< Present and enabled.
    std::vector<std::uint32_t> generations;
    std::vector<Record> records;
    std::array<std::unique_ptr<AnyStorage>, 64> storages;
    std::array<Roster, 64> rosters;
    ComponentMask untidy = 0; ///< Rosters that name an entity that no longer belongs.
    Slots destroyed, unused;
    std::uint64_t created = 0;
    std::size_t living = 0;
    ComponentId last_tag = awake_id;
};

class Registry::View {
public:
    struct Iterator {
        Registry* registry;
        const std::uint32_t* next;
        const std::uint32_t* last;
        ComponentMask wanted;

        Entity operator*() const { return registry->at(*next); }
        Iterator& operator++() {
            ++next;
            return skip();
        }
        Iterator& skip() {
            while (next != last && (registry->masks[*next] & wanted) != wanted)
                ++next;
            return *this;
        }
        bool operator==(const Iterator& other) const { return next == other.next; }
    };

    View(Registry* owner, std::shared_ptr<const Slots> roster, ComponentMask mask)
        : registry(owner), slots(std::move(roster)), wanted(mask) {}

    [[nodiscard]] Iterator begin() const { return Iterator{registry, slots->data(), end().next, wanted}.skip(); }
    [[nodiscard]] Iterator end() const { return {registry, slots->data() + slots->size(), nullptr, wanted}; }
    [[nodiscard]] bool empty() const { return begin() == end(); }

private:
    Registry* registry;
    std::shared_ptr<const Slots> slots;
    ComponentMask wanted;
};

template <class... Components>
Registry::View Registry::with() {
    return with((ComponentMask{0} | ... | mask_of(component_id<Components>)));
}

template <class... Components, class Visit>
void Registry::each(Visit visit) {
    const View view = with<Components...>();
    if (view.empty()) // Then a storage may not exist.
        return;
    [&](Storage<Components>&... held) {
        for (const Entity entity : view)
            visit(entity, held.at(entity.slot())...);
    }(storage_of<Components>()...);
}

// These are in every system's inner loop, and a compiler stops inlining of its own accord in a large file.

[[gnu::always_inline]] inline bool Entity::alive() const {
    return registry != nullptr && registry->generations[index] == generation;
}

inline bool Entity::awake() const {
    return has(Registry::awake_id);
}

inline std::uint64_t Entity::serial() const {
    return registry->records[index].serial;
}

[[gnu::always_inline]] inline bool Entity::has(ComponentId id) const {
    return alive() && (registry->masks[index] & mask_of(id)) != 0;
}

[[gnu::always_inline]] inline bool Entity::holds(ComponentId id) const {
    return alive() && (registry->records[index].present & mask_of(id)) != 0;
}

template <class T>
[[gnu::always_inline]] inline T& Entity::get() const {
    assert((registry->records[index].stored & mask_of(component_id<T>)) != 0);
    return registry->storage_of<T>().at(index);
}

template <class T>
T& Entity::add(T component) const {
    auto& storage = registry->storages[component_id<T>];
    if (!storage)
        storage = std::make_unique<Storage<T>>();
    add_tag(component_id<T>);
    registry->records[index].stored |= mask_of(component_id<T>);
    return static_cast<Storage<T>&>(*storage).put(index, std::move(component));
}

} // namespace wend
