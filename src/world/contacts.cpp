#include <wend/world/contacts.hpp>

#include <wend/world/shapes.hpp>

namespace wend {
namespace {

void announce(World& world, EventType type, const Contact& contact, bool to_older, bool to_newer) {
    if (to_older)
        world.events.push_back({type, contact.older, contact.newer});
    if (to_newer)
        world.events.push_back({type, contact.newer, contact.older});
}

/// Walks the two sorted lists together. A mask that changed mid-overlap begins or ends that side's contact.
void announce_changes(World& world, const std::vector<Contact>& before, const std::vector<Contact>& now) {
    auto old = before.begin();
    for (const Contact& contact : now) {
        for (; old != before.end() && old->serials < contact.serials; ++old)
            announce(world, EventType::contact_end, *old, old->older_cares, old->newer_cares);
        const Contact was = old != before.end() && old->serials == contact.serials ? *old++ : Contact{};
        announce(world, EventType::contact_end, contact, was.older_cares && !contact.older_cares,
                 was.newer_cares && !contact.newer_cares);
        announce(world, EventType::contact, contact, contact.older_cares && !was.older_cares,
                 contact.newer_cares && !was.newer_cares);
    }
    for (; old != before.end(); ++old)
        announce(world, EventType::contact_end, *old, old->older_cares, old->newer_cares);
}

} // namespace

void find_contacts(World& world) {
    auto& [now, by_body, before, bodies, owners, broad_phase] = world.contacts;
    by_body.clear();
    bodies.clear();
    owners.clear();
    world.entities.each<Position, Collider>([&](Entity entity, const Position& position, const Collider& collider) {
        Contacts& contacts = world.contacts;
        contacts.bodies.push_back({Box::at(position.at + collider.offset, collider.size), collider.types(),
                                   collider.check_against, position.floor});
        contacts.owners.push_back(entity);
    });

    std::swap(now, before);
    now.clear();
    for (const auto [first, second] : broad_phase.find_pairs(bodies)) {
        const bool has_shape = owners[first].get<Collider>().shape || owners[second].get<Collider>().shape;
        if (has_shape && !overlaps(owners[first], owners[second]))
            continue;
        now.push_back({owners[first],
                       owners[second],
                       {owners[first].serial(), owners[second].serial()},
                       (bodies[first].check_against & bodies[second].type) != 0,
                       (bodies[second].check_against & bodies[first].type) != 0});
    }
    announce_changes(world, before, now);
}

std::vector<Entity> contacts_of(World& world, Entity entity) {
    auto& by_body = world.contacts.by_body;
    const auto by_serial = [](const auto& a, const auto& b) { return a.first < b.first; };
    if (by_body.size() != 2 * world.contacts.now.size()) {
        by_body.clear();
        for (const Contact& contact : world.contacts.now)
            by_body.insert(by_body.end(),
                           {{contact.serials.first, contact.newer}, {contact.serials.second, contact.older}});
        std::stable_sort(by_body.begin(), by_body.end(), by_serial);
    }
    std::vector<Entity> others;
    const auto [first, last] =
        std::equal_range(by_body.begin(), by_body.end(), std::pair(entity.serial(), entity), by_serial);
    for (auto each = first; each != last; ++each) {
        if (each->second)
            others.push_back(each->second);
    }
    return others;
}

} // namespace wend
