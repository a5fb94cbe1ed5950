#include <wend/ecs/registry.hpp>

#include <wend/base/error.hpp>
#include <wend/base/limits.hpp>

#include <algorithm>
#include <bit>

namespace wend {
namespace {

constinit ComponentId component_type_count = 0; // Constant once main begins.

template <class Visit>
void each_id(ComponentMask mask, Visit visit) {
    for (; mask != 0; mask &= mask - 1)
        visit(static_cast<ComponentId>(std::countr_zero(mask)));
}

} // namespace

ComponentId next_component_id() {
    assert(component_type_count < 63);
    return component_type_count++;
}

void Entity::add_tag(ComponentId id) const {
    assert(alive());
    registry->records[index].present |= mask_of(id);
    set_enabled(id, true);
}

void Entity::remove(ComponentId id) const {
    if (holds(id)) {
        set_enabled(id, false);
        registry->records[index].present &= ~mask_of(id);
    }
}

void Entity::set_enabled(ComponentId id, bool enabled) const {
    if (holds(id)) {
        const ComponentMask mask = registry->masks[index];
        registry->set_mask(index, enabled ? mask | mask_of(id) : mask & ~mask_of(id));
    }
}

Entity Registry::create() {
    if (living == limits::entities)
        fail("there are {} entities already, which is the limit", limits::entities);
    if (unused.empty()) {
        unused.push_back(static_cast<std::uint32_t>(masks.size()));
        masks.push_back(0);
        generations.push_back(1);
        records.emplace_back();
    }
    const Entity entity = at(unused.back());
    unused.pop_back();
    ++living;
    records[entity.slot()] = {.serial = ++created};
    entity.add_tag(awake_id);
    return entity;
}

void Registry::destroy(Entity entity) {
    if (!entity)
        return;
    set_mask(entity.slot(), 0);
    records[entity.slot()].present = 0;
    ++generations[entity.slot()];
    --living;
    destroyed.push_back(entity.slot());
}

void Registry::set_awake(Entity entity, bool awake) {
    entity.set_enabled(awake_id, awake);
}

void Registry::set_mask(std::uint32_t slot, ComponentMask mask) {
    masks[slot] = mask;
    const ComponentMask belongs = (mask & mask_of(awake_id)) != 0 ? mask : 0;
    ComponentMask& listed = records[slot].listed;
    each_id(belongs & ~listed, [&](ComponentId id) { rosters[id].joining.push_back(slot); });
    listed |= belongs;
    untidy |= listed & ~belongs;
}

void Registry::admit(Roster& roster) {
    if (roster.joining.empty())
        return;
    if (roster.slots.use_count() > 1) // A loop is reading it.
        roster.slots = std::make_shared<Slots>(*roster.slots);
    Slots& slots = *roster.slots;
    const auto is_older = [&](std::uint32_t a, std::uint32_t b) { return records[a].serial < records[b].serial; };
    std::sort(roster.joining.begin(), roster.joining.end(), is_older);
    const auto added = slots.insert(slots.end(), roster.joining.begin(), roster.joining.end());
    std::inplace_merge(std::upper_bound(slots.begin(), added, *added, is_older), added, slots.end(), is_older);
    roster.joining.clear();
}

void Registry::flush() {
    each_id(untidy, [&](ComponentId id) {
        Roster& roster = rosters[id];
        admit(roster);
        assert(roster.slots.use_count() == 1);
        const ComponentMask wanted = mask_of(id) | mask_of(awake_id);
        std::erase_if(*roster.slots, [&](std::uint32_t slot) {
            const bool gone = (masks[slot] & wanted) != wanted;
            if (gone)
                records[slot].listed &= ~mask_of(id);
            return gone;
        });
    });
    untidy = 0;
    for (const std::uint32_t slot : destroyed) {
        each_id(records[slot].stored, [&](ComponentId id) { storages[id]->reset(slot); });
        unused.push_back(slot);
    }
    destroyed.clear();
}

Registry::View Registry::with(ComponentMask wanted) {
    wanted |= mask_of(awake_id);
    const auto length = [](const Roster& roster) { return roster.slots->size() + roster.joining.size(); };
    Roster* shortest = nullptr;
    each_id(wanted, [&](ComponentId id) {
        if (shortest == nullptr || length(rosters[id]) < length(*shortest))
            shortest = &rosters[id];
    });
    admit(*shortest);
    return {this, shortest->slots, wanted};
}

std::vector<Entity> Registry::all() {
    std::vector<Entity> entities;
    for (std::uint32_t slot = 0; slot < records.size(); ++slot) {
        if (records[slot].present != 0)
            entities.push_back(at(slot));
    }
    std::sort(entities.begin(), entities.end(), [](Entity a, Entity b) { return a.serial() < b.serial(); });
    return entities;
}

ComponentId Registry::new_tag() {
    // A fixed share, so that a game's limit does not move when the engine gains a component.
    constexpr ComponentId most_tags = 32;
    if (awake_id - last_tag == most_tags || last_tag == component_type_count)
        fail("a game can declare {} components, and has done", awake_id - last_tag);
    return --last_tag;
}

} // namespace wend
