#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace wend {

using ComponentId = unsigned;
using ComponentMask = std::uint64_t;

/// Numbers the C++ component types as the program starts. Play never depends on the numbers.
[[nodiscard]] ComponentId next_component_id();

template <class T>
inline const ComponentId component_id = next_component_id();

[[nodiscard]] constexpr ComponentMask mask_of(ComponentId id) {
    return ComponentMask{1} << id;
}

struct AnyStorage {
    virtual ~AnyStorage() = default;
    /// Frees whatever the component in that slot owns.
    virtual void reset(std::uint32_t slot) = 0;
};

/// One type's components, indexed by entity slot. They lie in pages that never move, so a reference stays good while
/// other entities are made.
template <class T>
class Storage final : public AnyStorage {
public:
    [[nodiscard, gnu::always_inline]] T& at(std::uint32_t slot) { return (*pages[slot / page_size])[slot % page_size]; }

    T& put(std::uint32_t slot, T component) {
        const std::size_t page = slot / page_size;
        if (page >= pages.size())
            pages.resize(page + 1);
        if (!pages[page])
            pages[page] = std::make_unique<std::array<T, page_size>>();
        return at(slot) = std::move(component);
    }

    void reset(std::uint32_t slot) override { at(slot) = T{}; }

private:
    static constexpr std::uint32_t page_size = 512;

    std::vector<std::unique_ptr<std::array<T, page_size>>> pages;
};

} // namespace wend
