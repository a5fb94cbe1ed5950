#pragma once

#include <wend/collision/broad_phase.hpp>
#include <wend/ecs/registry.hpp>

namespace wend {

class World;

/// Two bodies that overlap, where either one's `check_against` matches the other's `type`.
struct Contact {
    Entity older, newer;
    std::pair<std::uint64_t, std::uint64_t> serials; ///< Kept here, since either body may be destroyed.
    bool older_cares = false, newer_cares = false;
};

struct Contacts {
    std::vector<Contact> now; ///< In the order of their serials. Some bodies may have been destroyed since.
    /// Each of those from both sides, by serial and then the other's age. Made when a tick first asks for it.
    std::vector<std::pair<std::uint64_t, Entity>> by_body;

    // Kept between ticks for their memory.
    std::vector<Contact> before;
    std::vector<Body> bodies;
    std::vector<Entity> owners;
    BroadPhase broad_phase;
};

/// Finds this tick's contacts among awake bodies, and queues `contact` and `contact_end` for what changed.
void find_contacts(World& world);

/// The living bodies that an entity was in contact with when contacts were last found, oldest first.
[[nodiscard]] std::vector<Entity> contacts_of(World& world, Entity entity);

} // namespace wend
