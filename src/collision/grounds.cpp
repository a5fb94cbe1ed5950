#include <wend/collision/grounds.hpp>

#include <wend/base/error.hpp>

namespace wend {

GroundId Grounds::define(Ground ground) {
    const GroundId id = id_of(ground.name);
    grounds[id] = std::move(ground);
    return id;
}

GroundId Grounds::id_of(std::string_view name) {
    if (const std::optional<GroundId> known = find(name))
        return *known;
    if (grounds.size() == most)
        fail("no room for the ground \"{}\": a game can have {} grounds", name, most);
    grounds.push_back({std::string(name)});
    return static_cast<GroundId>(grounds.size() - 1);
}

std::optional<GroundId> Grounds::find(std::string_view name) const {
    for (std::size_t id = 0; id < grounds.size(); ++id) {
        if (grounds[id].name == name)
            return static_cast<GroundId>(id);
    }
    return std::nullopt;
}

std::vector<std::string> Grounds::names() const {
    std::vector<std::string> all;
    all.reserve(grounds.size());
    for (const Ground& ground : grounds)
        all.push_back(ground.name);
    return all;
}

} // namespace wend
