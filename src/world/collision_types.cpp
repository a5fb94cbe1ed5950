#include <wend/world/collision_types.hpp>

#include <wend/base/suggest.hpp>

namespace wend {

void CollisionTypes::define(const std::string& name) {
    if (name.empty() || name == "all" || name.starts_with('-') || name.find_first_of(", ") != std::string::npos)
        fail("\"{}\" cannot name a collision type", name);
    if (std::find(bits.begin(), bits.end(), name) != bits.end())
        return;
    if (bits.size() == 32)
        fail("no bit is left for the collision type \"{}\": a game can name 22", name);
    bits.push_back(name);
}

std::uint32_t CollisionTypes::with_name(std::uint32_t mask, std::string_view name) const {
    const bool removes = name.starts_with('-');
    name.remove_prefix(removes ? 1 : 0);
    const std::uint32_t named = name == "all" ? all : 1U << index_of_name("collision type", name, bits);
    return removes ? mask & ~named : mask | named;
}

std::uint32_t CollisionTypes::mask_of(const Value& value, std::string_view field) const {
    std::uint32_t mask = 0;
    if (value.is_string()) {
        const std::string_view text = value.as_string();
        for (std::size_t end = 0, start; (start = text.find_first_not_of(", ", end)) != std::string_view::npos;) {
            end = text.find_first_of(", ", start);
            mask = with_name(mask, text.substr(start, end - start));
        }
    } else if (!value.is_false()) {
        for (const Value& name : value.as_list(field))
            mask = with_name(mask, name.as_string(name.is_string() ? "" : fmt::format("each name in {}", field)));
    }
    return mask;
}

Value CollisionTypes::names_of(std::uint32_t mask) const {
    const bool from_all = bits.size() < 32 && mask >> 31U != 0;
    Value::List list;
    if (from_all)
        list.emplace_back("all");
    for (std::size_t bit = 0; bit < bits.size(); ++bit) {
        if (((mask >> bit & 1U) != 0) != from_all)
            list.emplace_back(from_all ? "-" + bits[bit] : bits[bit]);
    }
    return list;
}

} // namespace wend
