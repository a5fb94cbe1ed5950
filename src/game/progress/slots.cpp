#include <wend/game/progress/slots.hpp>

#include <wend/base/suggest.hpp>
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

} // namespace

std::string file_of_slot(const std::string& slot) {
    if (slot.size() > 64 || !is_portable_file_name(slot) || !is_utf8(slot)) {
        fail(R"(a slot's name is a file's, of up to 64 bytes, without / \ : * ? " < > | or a dot first; got {})",
             Value(slot).describe());
    }
    return slot + std::string(save_ending);
}

SaveFile read_slot(PlayerStorage& storage, const std::string& slot, int game_version) {
    const std::string file = file_of_slot(slot);
    const std::optional<std::string> text = storage.read(file);
    if (!text)
        fail_at({storage.describe(file)}, "there is no such save{}", did_you_mean(slot, slot_names(storage)));
    SaveFile save = parse_save(*text, storage.describe(file));
    if (save.game_version > game_version) {
        fail_at({storage.describe(file)},
                "a newer version of the game wrote this save: its save_version is {}, and this one's is {}",
                save.game_version, game_version);
    }
    return save;
}

std::vector<Slot> list_slots(PlayerStorage& storage, int game_version) {
    std::vector<Slot> slots;
    for (const std::string& name : slot_names(storage)) {
        try {
            slots.push_back({name, read_slot(storage, name, game_version)});
        } catch (const Error& error) {
            slots.push_back({name, std::nullopt, error.cause});
        }
    }
    const auto age = [](const Slot& slot) { return slot.save ? -slot.save->sequence : 1; };
    std::stable_sort(slots.begin(), slots.end(), [&](const Slot& a, const Slot& b) { return age(a) < age(b); });
    return slots;
}

void write_slot(PlayerStorage& storage, const std::string& slot, SaveFile save, Log& log,
                const std::function<bool(const SaveFile&)>& is_sound) {
    const std::string file = file_of_slot(slot);
    bool can_replace = !storage.read(file);
    save.sequence = 1;
    for (const Slot& each : list_slots(storage, INT_MAX)) {
        if (!each.save)
            continue;
        save.sequence = std::max(save.sequence, each.save->sequence + 1);
        can_replace = can_replace || (each.name == slot && each.save->game_version <= save.game_version &&
                                      (!is_sound || is_sound(*each.save)));
    }
    std::string text = save_text(save);
    if (!can_replace)
        copy_aside(storage, file, log);
    storage.write(file, std::move(text));
}

} // namespace wend
