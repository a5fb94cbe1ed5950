#pragma once

#include <wend/game/progress/progress.hpp>
#include <wend/script/ledger/changes.hpp>
#include <wend/world/warps.hpp>

namespace wend {

/// Makes and starts each entity that the ledger awaits and lacks, lays its record over each, and discards those that
/// are gone.
void restore_awaited(Play& play, Laying laying);

/// Runs something, and gives by member what that has changed in the party.
[[nodiscard]] Value changes_to_party(Scripts& scripts, const std::function<void()>& run);

/// One load. The area is entered and set up as it first was, since that is what the game's scripts expect and how they
/// start again; and then what play had changed is laid over it. Call these in order.
class Restoration {
public:
    /// Gives a Play that has not begun the save's data and party. Throws an Error.
    Restoration(Play& of_play, SaveFile of_save);

    /// Says where the party is to go. Only in the save's own place does its visit go on.
    [[nodiscard]] Destination destination(const std::optional<Destination>& instead);
    /// For `Areas::prepare`.
    [[nodiscard]] const Value& switches() const { return save.visit["entered_with"]; }
    [[nodiscard]] bool resumes() const { return !save.visit.is_nil(); }

    /// Once the area's entities and the party have started.
    void before_main();
    /// `written` has, by member, what main.lua has just changed.
    void after_main(const Value& written);
    /// Once `enter` has been sent.
    void finish();

private:
    /// Has the area's scripts draw the numbers that they drew at the entry.
    void repeat_luck(std::size_t part);
    /// Takes back what the scripts did to the data on entering, since the save has that already.
    void undo_data();
    void resume_area();
    void resume_stage();

    Play& play;
    SaveFile save;
    Destination place;
    ScriptData data;
    Value records;
    Arrival spot;
    Vec2 before_main_at;
};

} // namespace wend
