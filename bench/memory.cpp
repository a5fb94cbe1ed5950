// The peak heap of the sample's play-through, replayed from a recording, in English and with one cached level.

#include "drawing.hpp"
#include "harness.hpp"
#include "sample.hpp"

#include <wend/game/recording/playback.hpp>
#include <wend/platform/speaker.hpp>

#include <malloc.h>

#include <atomic>

namespace {

/// Bytes in use, with glibc's own word for each block.
std::atomic<std::int64_t> heap = 0, peak = 0;

std::int64_t size_of(void* block) {
    return block != nullptr ? static_cast<std::int64_t>(malloc_usable_size(block) + sizeof(std::size_t)) : 0;
}

void* counted(void* block) {
    peak = std::max<std::int64_t>(peak, heap += size_of(block));
    return block;
}

} // namespace

// These replace glibc's for every library in the process.
// NOLINTBEGIN
extern "C" {
void* __libc_malloc(std::size_t);
void* __libc_calloc(std::size_t, std::size_t);
void* __libc_realloc(void*, std::size_t);
void* __libc_memalign(std::size_t, std::size_t);
void __libc_free(void*);

void* malloc(std::size_t size) noexcept {
    return counted(__libc_malloc(size));
}
void* calloc(std::size_t count, std::size_t size) noexcept {
    return counted(__libc_calloc(count, size));
}
void* realloc(void* block, std::size_t size) noexcept {
    heap -= size_of(block);
    return counted(__libc_realloc(block, size));
}
void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
    return counted(__libc_memalign(alignment, size));
}
int posix_memalign(void** block, std::size_t alignment, std::size_t size) noexcept {
    return (*block = aligned_alloc(alignment, size)) != nullptr ? 0 : ENOMEM;
}
void free(void* block) noexcept {
    heap -= size_of(block);
    __libc_free(block);
}
}
// NOLINTEND

namespace wend::bench {
namespace {

constexpr double mebibyte = 1 << 20;

/// In MiB.
struct Peaks {
    double heap = 0, lua = 0;
};

/// `Output` is made from the game, and called after each tick.
template <class Output>
Peaks replay(const std::string& recording) {
    const std::int64_t before = peak = heap.load();
    Log log;
    Playback playback(sample(), log, {}, {"recording", recording});
    Game& game = playback.game();
    Output output(game);
    int lua_kibibytes = 0;
    while (!playback.is_over() && !playback.difference) {
        game.play().settings.cached_levels = 1;
        playback.tick(playback.input({}));
        output(game);
        lua_kibibytes = std::max(lua_kibibytes, lua_gc(game.play().scripts.lua(), LUA_GCCOUNT));
    }
    require(!playback.difference && log.error_count() == 0, "the recording to replay");
    return {static_cast<double>(peak - before) / mebibyte, lua_kibibytes / 1024.0};
}

struct Headless {
    explicit Headless(Game& /*game*/) {}
    void operator()(Game& /*game*/) {}
};

/// Draws two frames in each second.
struct Pictures {
    explicit Pictures(Game& game) : display(game.files, game.log, game.view()) {}
    void operator()(Game& game) {
        if (game.play().world.tick % (ticks_per_second / 2) != 0)
            return;
        game.draw(list, {game.view()});
        display.show(list, game.play().stage.images);
    }

    Display display;
    DrawList list;
};

struct Sounds {
    explicit Sounds(Game& game) : speaker(game.files, game.log) {}
    void operator()(Game& game) { speaker.play(game.play().stage.sounds); }

    Speaker speaker;
};

void print_size(std::string_view what, double mebibytes, std::string_view remark) {
    fmt::print("{:<52} {:>6.1f} MiB  {}\n", what, mebibytes, remark);
}

void run() {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    const std::string recording = record_the_play_through();
    const Peaks headless = replay<Headless>(recording);
    print_size("The sample's play-through, headless: peak heap", headless.heap,
               fmt::format("target under 12 MiB: {}", headless.heap < 12 ? "met" : "NOT MET"));
    print_size("The most that Lua holds", headless.lua, "after any tick, garbage included");
    print_size("Drawing adds", replay<Pictures>(recording).heap - headless.heap, "in software, at the view's size");
    print_size("Sound adds", replay<Sounds>(recording).heap - headless.heap, "with every effect that has played");
}

} // namespace
} // namespace wend::bench

int main() {
    wend::bench::run();
}
