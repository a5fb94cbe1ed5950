#pragma once

#include <wend/script/tasks.hpp>

#include <list>

namespace wend {

/// Something that has a claim on the players or the world: an interaction, a cutscene, a screen, a battle, a defeat, a
/// warp, a script's own lock or pause, or a sequel: the scripts that a scene has started, which no save could hold.
struct Activity {
    enum class Skip : std::uint8_t { passed_down, allowed, refused };

    static constexpr std::uint32_t every_player = ~0U;

    std::string kind;
    Place place;                ///< Of the script that began it.
    std::uint32_t holds = 0;    ///< A bit for each player whose avatar ignores the input.
    bool pauses = false;        ///< The world and other scripts' waits stand still.
    bool freezes = false;       ///< The world stands still, and nothing counts as pressed.
    bool defers_input = false;  ///< What is pressed or let go meanwhile counts once it is over.
    bool is_screen = false;     ///< It waits for the player.
    bool bars_saving = false;   ///< Except by its own script.
    bool delays_saving = false; ///< The player's own, and the autosave.
    bool is_scene = false;      ///< Progress is half way while it lasts. It never outlasts its script.
    Skip skip = Skip::passed_down;
    bool silences = false; ///< Its lines are not shown.
    bool hurries = false;  ///< Many steps pass in each tick.
    std::function<void()> on_end;

    // Of one that lasts for as long as some tasks do, its members.
    bool takes_listeners = true; ///< Besides the hooks of entities and of the area.
    bool travels = false;        ///< The warp under way does not wait for it.
    int members = 0;

    int idle_ticks = 0; ///< Toward the stack's patience.
    TaskId since = 0;   ///< The hook that became this scene; by default the activity itself.

    // The stack sets these.
    TaskId id = 0;
    TaskId owner = 0; ///< The task that began it, until that ends.
    std::vector<TaskId> within;
};

/// The one stack of who has control. An activity ends when it is cancelled, or with the script that owns it.
class Activities {
public:
    /// A scene that has let the player play on for this long in all is taken for a script that never ends.
    static constexpr int patience = 20 * ticks_per_second;

    Activities(Tasks& of_tasks, Controls& of_controls, lua_State* main)
        : tasks(of_tasks), controls(of_controls), lua(main) {}

    /// For the running task. `tasks.cancel` ends it.
    TaskId push(Activity activity);
    /// Begins one that no task owns. It lasts until `leave` has been called for it and for each who joins.
    TaskId gather(Activity activity);
    void join(TaskId id) { ++find(id)->members; }
    void leave(TaskId id);
    /// Makes the rest of the running task a scene, where it is a script that may be one.
    void take_stage(Place place);
    /// Joins the sequel that a script which the running one starts is a part of, and gives it; or 0. `leave` it.
    [[nodiscard]] TaskId join_sequel();
    /// Has a task be a member no longer.
    void excuse(TaskId task);
    void notice_end(TaskId task, const TaskOptions& options, Ending ending);
    /// Ends an activity that has outlived its script once nothing keeps the handle on top of that stack.
    void watch_handle(lua_State* thread, TaskId id);
    void hold_players(TaskId id, std::uint32_t players);
    /// At the end of each step.
    void step();

    /// Null where it is over.
    [[nodiscard]] Activity* find(TaskId id);
    /// The top one last.
    [[nodiscard]] std::list<Activity>& all() { return stack; }
    [[nodiscard]] bool any(bool Activity::*flag) const;
    /// Those that a task owns or is a part of.
    [[nodiscard]] std::vector<TaskId> around(TaskId task) const;
    [[nodiscard]] bool is_paused_by(TaskId task) const;
    /// Those of them that it speaks for.
    [[nodiscard]] std::vector<TaskId> own_of(TaskId task) const;
    /// Whether no activity but these bars saving.
    [[nodiscard]] bool may_save(const std::vector<TaskId>& own = {}) const;
    /// Whether, besides, no sequel delays it but that task's own.
    [[nodiscard]] bool may_player_save(TaskId task = 0) const;
    /// Whether a holding activity is a part of that one.
    [[nodiscard]] bool is_holding(const Activity& activity) const;

    /// The cutscene that the skip action is for, going down from the top; or null.
    [[nodiscard]] Activity* skippable();
    [[nodiscard]] bool is_silenced(TaskId task) const;

    /// Told of a scene as it begins, as a script of it fails, and once it is over.
    std::function<void(const Activity&)> on_scene, on_failure, after_scene;
    /// Whether an enemy that it has made or roused is still to be beaten.
    std::function<bool(const Activity&)> has_fight;

private:
    /// Counts a step of free play against a scene or a sequel. True where that was its last.
    [[nodiscard]] bool runs_out(TaskId id);
    /// The bottom one first.
    [[nodiscard]] std::vector<TaskId> owned_by(TaskId task) const;
    void lapse(TaskId id);
    void end(TaskId id);
    void count_held();
    void end_forgotten();

    Tasks& tasks;
    Controls& controls;
    lua_State* lua;
    std::list<Activity> stack; ///< In the order of their ids.
    std::map<TaskId, std::list<Activity>::iterator> by_id;
    std::set<std::pair<TaskId, TaskId>> by_owner; ///< A task, and an activity that it owns.
    std::set<TaskId> watched;
    int steps_to_next_look = 0;
};

} // namespace wend
