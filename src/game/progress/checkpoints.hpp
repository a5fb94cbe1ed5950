#pragma once

#include <wend/formats/save_file.hpp>
#include <wend/script/activities.hpp>

#include <deque>

namespace wend {

class Play;

/// Lasting progress as it was before each scene, so that one which fails, or whose fight is lost, can happen again.
class Checkpoints {
public:
    /// Listens to the activities, and binds what lua/wend/combat/attempts.lua needs.
    explicit Checkpoints(Play& of_play);

    /// Notes this moment, for the hooks that follow: any may turn out to be a scene.
    void take();
    /// During a load, whose scripts run before all is in place.
    void begin_with(SaveFile save);
    /// At the end of each step.
    void step();
    void notice_new_area();

    /// As SaveFile::attempt.
    [[nodiscard]] Value saved_attempt();
    void resume_attempt(const Value& saved);

private:
    using States = std::vector<std::pair<Entity, std::string>>;
    struct Moment {
        std::shared_ptr<const SaveFile> save;
        TaskId next_id = 0; ///< It came before this task or activity.
        std::int64_t step = 0;
        std::shared_ptr<const States> states;
    };
    /// From before a scene began.
    struct Before {
        std::shared_ptr<const SaveFile> save;
        TaskId since = 0;
        std::shared_ptr<const States> states;
    };

    void bind();
    [[nodiscard]] bool is_settled() const { return scenes.empty() && !has_failed && !has_sequel; }
    void begin_scene(const Activity& scene);
    void end_scene(const Activity& scene);
    [[nodiscard]] std::vector<Entity> stirred(TaskId since);
    [[nodiscard]] bool has_foe(TaskId since, bool must_be_near);
    [[nodiscard]] bool has_spent();
    /// Where the party stands, and in the area as it is.
    void undo_scene(const Before& before);
    /// Removes what the scenes spawned, and returns what they changed, such as a gate, to its state.
    void undo_in_area(const Before& before);
    void remake_spent();
    /// Leaves the area, and has everything be as it was.
    void rewind(const Before& before);

    Play& play;
    std::deque<Moment> moments;
    std::map<TaskId, TaskId> scenes; ///< Those under way, each with the `since` of the outermost that it is within.
    Before before_scenes;            ///< Scenes that overlap share it: a later moment would hold half of one.
    bool has_failed = false;         ///< One of them has.
    bool has_sequel = false;         ///< The scenes are over, but not what they started.
    std::optional<Before> attempt;
    std::set<std::string> to_remake; ///< The map objects that a failed scene destroyed.
    std::int64_t steps = 0, next_due = 0;
};

} // namespace wend
