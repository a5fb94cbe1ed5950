#include <wend/workshop/testing/test_script.hpp>

#include <wend/base/suggest.hpp>
#include <wend/formats/input_file.hpp>

namespace wend {
namespace {

constexpr const char* activity_ended = "_activity_ended";
constexpr const char* forwarding = "wend.testing.forwarding";

/// Pushes a field of a module.
void push_from(Scripts& scripts, const char* module, const char* field) {
    scripts.sandbox.require(module);
    lua_getfield(scripts.lua(), -1, field);
    lua_remove(scripts.lua(), -2);
}

Value call_in(Scripts& scripts, const char* module, const char* function, std::initializer_list<Value> arguments = {}) {
    const StackGuard guard(scripts.lua());
    push_from(scripts, module, function);
    return scripts.call(read_value(scripts.lua(), -1), arguments);
}

/// Lets the scripts of one state send plain data to those of another, and get their answer.
void connect(Scripts& from, std::function<Scripts*()> to) {
    from.api.function("driver.send(message: table): table", "", [to = std::move(to)](Call& call) {
        Sandbox::spend(call.lua, 1000);
        call.give(call_in(*to(), forwarding, "receive", {call.value(1)}));
    });
}

/// Pushes the table of functions that only tests have. It is not in `wend`.
void push_driver(Scripts& scripts) {
    Api::push_table(scripts.lua(), "driver");
}

void call_with_driver(Scripts& scripts, const char* function) {
    const StackGuard guard(scripts.lua());
    push_from(scripts, forwarding, function);
    push_driver(scripts);
    scripts.sandbox.call(1, 0);
}

} // namespace

std::vector<TestCase> load_tests(Game& game, const std::string& file) {
    Scripts& scripts = game.play().scripts;
    std::vector<TestCase> tests;
    scripts.api.function("driver.declare(name: string, options?: table)", "", [&](Call& call) {
        const Value options = call.options(2, {"scenario", "seed", "seconds", "title"});
        TestCase test{file, call.text(1), Sandbox::caller(call.lua)};
        test.scenario = options["scenario"].or_else("").as_string("scenario");
        if (!options["seed"].is_nil())
            test.seed = static_cast<std::uint64_t>(options["seed"].as_integer("seed"));
        test.seconds = options["seconds"].or_else(test.seconds).as_number("seconds", 0, 1e7);
        test.title = options["title"].or_else(false).as_bool("title");
        tests.push_back(std::move(test));
    });
    const StackGuard guard(scripts.lua());
    push_from(scripts, "wend.testing", "load");
    scripts.sandbox.load(scripts.lua(), file);
    push_driver(scripts);
    scripts.sandbox.call(2, 0);
    return tests;
}

TestScript::TestScript(Game& of_game, const std::string& file, std::string name)
    : game(of_game), test_name(std::move(name)), home(game.shared_play()), current(home) {
    std::vector<std::string> names;
    const std::vector<TestCase> tests = load_tests(game, file);
    for (const TestCase& test : tests)
        names.push_back(test.name);
    waiting_at = tests[index_of_name("test", test_name, names)].place;
}

void TestScript::bind_walking(Play& play) {
    Api& api = play.scripts.api;
    const auto carry_on = [this] {
        auto input = walk->next(game.play());
        if (walk->status == Walk::stuck)
            fail("{}", walk->why_stuck);
        return input;
    };
    api.function("driver.walk(target: any, beside: boolean)", "", [this, carry_on](Call& call) {
        walk.reset();
        activity = [this, carry_on, target = call.value(1), beside = call.flag(2)] {
            if (!walk) {
                Goal goal = goal_for(game.play(), target);
                if (beside && !goal.entity)
                    fail("{} is not an entity, so it cannot be faced", goal.name);
                goal.kind = beside ? Goal::beside : goal.kind;
                walk.emplace(game.play(), std::move(goal));
            }
            return carry_on();
        };
    });
    api.function("driver.walk_on()", "", [this, carry_on](Call&) { activity = carry_on; });
    api.function("driver.walk_status(): string", "", [this](Call& call) {
        call.give(walk->status == Walk::arrived       ? "arrived"
                  : walk->status == Walk::interrupted ? "interrupted"
                                                      : "away");
    });
    api.function("driver.has_control(): boolean", "", [this](Call& call) { call.give(has_control(game.play())); });
}

void TestScript::bind_driver(Play& play) {
    Api& api = play.scripts.api;
    bind_walking(play);
    api.function("driver.hold(words: string, seconds: number, text?: string)", "", [this](Call& call) {
        activity = [this, words = call.text(1), text = call.has(3) ? call.text(3) : "", input = std::optional<Input>(),
                    ticks = std::max(1, ticks_in(call.number(2, 0, HUGE_VAL)))]() mutable {
            if (!input) {
                input = parse_input_words(words, game.play().world.controls.action_names()).input;
                input->text += text;
            }
            return ticks-- > 0 ? input : std::nullopt;
        };
    });
    api.function("driver.screenshot(name: string): string?", "", [this](Call& call) {
        try {
            if (on_screenshot)
                on_screenshot(call.text(1));
        } catch (const Error& error) {
            call.give(error.what());
        }
    });
    api.function("driver.has_quit(): boolean", "", [this](Call& call) { call.give(game.has_quit()); });
    api.function("driver.report(text: string)", "", [this](Call& call) {
        if (on_report)
            on_report(call.text(1));
    });
}

void TestScript::begin() {
    Scripts& scripts = home->scripts;
    bind_driver(*home);
    scripts.api.function("driver.await(): string?", "", [this, &scripts](Call& call) {
        if (scripts.tasks.current() != task && task != 0)
            fail("only the test's own function can play; call `t` there, not in a listener or another script");
        scripts.tasks.wait_for(call.lua, activity_ended, {});
        waiting_at = Sandbox::caller(call.lua);
        call.yields = true;
    });
    const StackGuard guard(scripts.lua());
    push_text(scripts.lua(), test_name);
    push_driver(scripts);
    const Arguments arguments = Arguments::top(scripts.lua(), 2);
    push_from(scripts, "wend.testing", "run");
    task = scripts.tasks.start(scripts.lua(), arguments, {.owner = Owner::game, .while_paused = true});
}

void TestScript::leave_home() {
    // What the test still holds of the old game must fail loudly, and not go on showing the past.
    Tasks& tasks = home->scripts.tasks;
    for (TaskId id = 1; id < tasks.next_id(); ++id) {
        if (id != task)
            tasks.cancel(id);
    }
    for (const Entity entity : home->world.named())
        home->world.destroy(entity);
    for (const Entity entity : home->world.with<Position>())
        home->world.destroy(entity);
    connect(home->scripts, [this] { return &current->scripts; });
}

void TestScript::follow_game() {
    if (game.shared_play() != current) {
        if (current == home)
            leave_home();
        current = game.shared_play();
        bind_driver(*current);
        connect(current->scripts, [this] { return &home->scripts; });
        call_with_driver(current->scripts, "serve");
        call_with_driver(home->scripts, "follow");
    }
    if (current != home)
        home->scripts.tasks.step(); // For a `wend.wait` that began before the game was replaced.
}

void TestScript::resume(const Value& problem) {
    lua_State* lua = home->scripts.lua();
    const StackGuard guard(lua);
    push_value(lua, problem);
    home->scripts.tasks.notify(activity_ended, {}, Arguments::top(lua, 1));
}

std::optional<Input> TestScript::next() {
    if (task == 0)
        begin();
    follow_game();
    // Time passes even for a loop of steps that each take none, so that the test's limit ends it.
    for (int steps = 0; home->scripts.tasks.is_active(task); ++steps) {
        if (!activity || steps == 16)
            return Input{};
        Value problem;
        try {
            if (auto input = activity())
                return input;
        } catch (const Error& error) {
            problem = error.what();
        }
        activity = nullptr;
        resume(problem);
    }
    return std::nullopt;
}

std::function<void()> start_test(Game& game, const std::string& file, const std::string& name) {
    const auto script = std::make_shared<TestScript>(game, file, name);
    (void)script->next();
    return [script] { (void)script->next(); };
}

} // namespace wend
