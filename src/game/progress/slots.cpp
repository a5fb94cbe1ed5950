#include <wend/game/progress/slots.hpp>

#include <wend/base/suggest.hpp>
#include <wend/base/text.hpp>
#include <wend/formats/json.hpp>

#include <climits>

namespace wend {
namespace {

constexpr std::string_view save_ending = ".save.json";

std::vector<std::string> slot_names(PlayerStorage& storage) {
    std::vector<std::string> names = storage.list(std::string(save_ending));
    for (std::string& name : names)
        name.resize(name.size() - save_ending.size());
    return names;
}

void copy_aside(PlayerStorage& storage, const std::string& file, Log& log) {
    const std::string bytes = storage.read(file).value_or("");
    std::string copy = file + ".kept";
    for (int number = 2; storage.read(copy).value_or(bytes) != bytes; ++number)
        copy = fmt::format("{}.kept{}", file, number);
    storage.write(copy, bytes);
    log.warn({storage.describe(file)}, fmt::format("this save cannot be read, so it is kept as {}", copy));
}

std::string fault_of_slot_name(const std::string& slot) {
    constexpr std::size_t longest = 64;
    if (slot.empty())
        return "it is empty";
    if (slot.size() > longest)
        return fmt::format("it has {} bytes, and the limit is {}", slot.size(), longest);
    return is_utf8(slot) ? fault_of_file_name(slot + std::string(save_ending)) : "it is not UTF-8";
}

std::string fault_of_version(int saved, int game_version) {
    if (saved <= game_version)
        return "";
    return fmt::format("a newer version of the game wrote this save: its save_version is {}, and this one's is {}",
                       saved, game_version);
}

Slot slot_holding(const std::string& name, const SaveFile& save) {
    Slot slot{name, "", save.game_version, save.sequence, save.ticks_played, save.map, save.area_name};
    for (const SaveFile::Member& member : save.party)
        slot.party.push_back(member.name);
    return slot;
}

Slot look_at_slot(PlayerStorage& storage, const std::string& name) {
    std::any& memo = storage.memo(name + std::string(save_ending));
    try {
        if (!memo.has_value())
            memo = slot_holding(name, read_slot(storage, name, INT_MAX));
    } catch (const Error& error) {
        memo = Slot{name, error.cause};
    }
    return std::any_cast<Slot>(memo);
}

bool can_replace(PlayerStorage& storage, const std::string& slot, int game_version,
                 const std::function<bool(const SaveFile&)>& is_sound) {
    if (!storage.read(file_of_slot(slot)))
        return true;
    try {
        const SaveFile old = read_slot(storage, slot, game_version);
        return !is_sound || is_sound(old);
    } catch (const Error&) {
        return false;
    }
}

/// On every system, so that a game does not lose a save only once it is played on another.
void refuse_twin(const std::vector<std::string>& slots, const std::string& slot) {
    if (std::find(slots.begin(), slots.end(), slot) != slots.end())
        return;
    for (const std::string& other : slots) {
        if (lower_case(other) == lower_case(slot))
            fail("there is a slot {}, and Windows and macOS take the two names for one", Value(other).describe());
    }
}

} // namespace

std::string file_of_slot(const std::string& slot) {
    if (const std::string fault = fault_of_slot_name(slot); !fault.empty())
        fail("this cannot be a slot's name: {}; got {}", fault, Value(slot).describe());
    return slot + std::string(save_ending);
}

bool is_file_of_slot(std::string_view file) {
    return file.ends_with(save_ending);
}

SaveFile read_slot(PlayerStorage& storage, const std::string& slot, int game_version) {
    const std::string file = file_of_slot(slot);
    const std::optional<std::string> text = storage.read(file);
    if (!text)
        fail_at({storage.describe(file)}, "there is no such save{}", did_you_mean(slot, slot_names(storage)));
    SaveFile save = parse_save(*text, storage.describe(file));
    if (const std::string fault = fault_of_version(save.game_version, game_version); !fault.empty())
        fail_at({storage.describe(file)}, "{}", fault);
    return save;
}

std::vector<Slot> list_slots(PlayerStorage& storage, int game_version) {
    std::vector<Slot> slots;
    for (const std::string& name : slot_names(storage)) {
        Slot& slot = slots.emplace_back(look_at_slot(storage, name));
        if (slot.problem.empty())
            slot.problem = fault_of_version(slot.game_version, game_version);
    }
    const auto age = [](const Slot& slot) { return slot.problem.empty() ? -slot.sequence : 1; };
    std::stable_sort(slots.begin(), slots.end(), [&](const Slot& a, const Slot& b) { return age(a) < age(b); });
    return slots;
}

void write_slot(PlayerStorage& storage, const std::string& slot, SaveFile save, Log& log,
                const std::function<bool(const SaveFile&)>& is_sound) {
    const std::string file = file_of_slot(slot);
    refuse_twin(slot_names(storage), slot);
    save.sequence = 1;
    for (const Slot& each : list_slots(storage, INT_MAX))
        save.sequence = std::max(save.sequence, each.sequence + 1);
    std::string text = save_text(save);
    if (!can_replace(storage, slot, save.game_version, is_sound))
        copy_aside(storage, file, log);
    storage.write(file, std::move(text));
    storage.memo(file) = slot_holding(slot, save);
}

} // namespace wend
