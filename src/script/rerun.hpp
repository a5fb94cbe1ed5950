#pragma once

#include <wend/script/scripts.hpp>

// Running a file a second time, in a game that goes on.

namespace wend {

/// While it lasts, a file is run anew. In the end only one run's listeners, systems and tasks are left: the old run's,
/// unless `keep` was called.
class Rerun {
public:
    Rerun(Tasks& of_tasks, std::string of_file);
    Rerun(const Rerun&) = delete;
    Rerun& operator=(const Rerun&) = delete;
    ~Rerun();

    void keep() { is_kept = true; }

private:
    [[nodiscard]] std::vector<TaskId> begun() const;

    Tasks& tasks;
    std::string file;
    std::vector<TaskId> old;
    bool is_kept = false;
};

/// Runs a module's file again, and gives its old table the new contents, so that whoever holds it sees them. False
/// where the file was never required. Throws an Error, and then leaves the module as it was.
bool rerun_module(Scripts& scripts, const std::string& path);

} // namespace wend
