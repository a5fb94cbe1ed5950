#pragma once

#include <wend/script/ledger/changes.hpp>
#include <wend/script/ledger/records.hpp>
#include <wend/script/prefabs.hpp>

namespace wend {

/// Knows each entity by its id: the living ones, those that were left elsewhere, and those that are gone.
class Ledger {
public:
    explicit Ledger(Scripts& of_scripts) : scripts(of_scripts) {}

    /// Builds a bare entity as the one with that id, with the tables that hang on the id. No hook runs. Throws an
    /// Error.
    void build(Entity entity, Origin origin, const std::optional<Box>& shape = {});
    /// Starts a built entity, with what was changed in it before it was left behind.
    void start(Entity entity);
    /// For `wend.spawn`. A script that a load runs again gets the entity that it made before.
    Entity spawn(const Value& prefab, const Value& fields);
    /// Destroys it, and forgets nothing and notes nothing.
    void discard(Entity entity);
    void rename(Entity entity, const std::string& id);

    [[nodiscard]] Entity find(const std::string& id) const;
    [[nodiscard]] FindEntity finder() const;

    void note_destroyed(Entity entity);
    /// Has a save count an entity that is being destroyed as gone only once that scene is whole.
    void note_spent(const std::string& id, TaskId scene);
    /// A script is changing it.
    void note_stirred(Entity entity);
    /// Records and discards all that does not travel.
    void leave_area();

    /// The records that outlast this visit, by id, with those of the living brought up to date.
    [[nodiscard]] Value lasting(bool is_strict = false);
    /// The records of the rest of the present area.
    [[nodiscard]] Value of_visit(bool is_strict = false);

    /// Has a record wait for its entity to be made, and for its maker to ask for it.
    void await(const std::string& id, const Value& record);
    /// Has an entity's maker get that very entity, if it asks for another like it.
    void offer(const std::string& id, const Value& record);
    /// Lays an awaited record over its entity, as `lay_changes` does, and puts it in its place.
    void restore(Entity entity, const Value& record, Laying laying);

    struct Gone {
        Value record;
        TaskId scene = 0; ///< That destroyed it, or was about it.
        bool is_spent = false;
    };

    Value records = Value::Table{};   ///< What lasts of those that are not here, by id. A living one's may be stale.
    std::map<std::string, Gone> gone; ///< Those that the next entry would bring back, or that are gone for good.
    Value awaited = Value::Table{};
    std::int64_t spawned = 0;
    std::set<std::string, std::less<>> passing_fields; ///< The library's own, which mean nothing after a load.
    bool is_setting_up = false;                        ///< The area is being entered.
    bool is_restoring = false;                         ///< A load will lay `awaited` over it once it is set up.

private:
    /// The id that a maker is owed for a role, or "".
    [[nodiscard]] std::string claim(const std::string& maker, const std::string& role);
    [[nodiscard]] std::set<std::string> unspent();
    /// Whether a load could not make it again.
    [[nodiscard]] bool is_lost_by_load(Entity entity);

    Scripts& scripts;
    std::unordered_map<std::string, Entity> living;
    std::map<std::pair<std::string, std::string>, std::set<std::pair<std::int64_t, std::string>>> unclaimed;
    bool is_discarding = false;
};

} // namespace wend
