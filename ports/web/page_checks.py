"""Loading, the picture's size and the full screen."""

import json
import threading

from visitor import Visitor, change_file, check, expect


@check
def the_bar_follows_the_download(visitor: Visitor) -> None:
    released, data = threading.Event(), visitor.site.replies["/game.data"]
    visitor.site.replies["/game.data"] = lambda: data() if released.wait() else None
    visitor.visit()
    visitor.tab.wait("the bar to move", lambda: 0.2 < visitor.tab.evaluate("progress.value") < 1)
    expect(visitor.text("h1") == "The Last Lantern", "the title over the bar")
    visitor.screenshot("loading")
    released.set()
    visitor.wait_for_title()
    expect(visitor.text("#cover") == "", "the bar to go")


@check
def a_failed_load_says_why(visitor: Visitor) -> None:
    replies = visitor.site.replies
    for path, body, words in [
        ("/game.data", None, "game.data: the server answered 404"),
        ("/game.data", b"short", "the upload is unfinished"),
        ("/game.json", b"<html>", "game.json: it is not"),
        ("/game.json", json.dumps({"version": 2}).encode(), "a newer Wend"),
        ("/wend-player.wasm", None, "wend-player.wasm: the server answered 404"),
        ("/touch.js", None, ".js files did not arrive"),
    ]:
        before = dict(replies)
        replies[path] = lambda: body
        visitor.visit()
        visitor.wait_for_text("#cover", words)
        replies.clear()
        replies.update(before)
    visitor.tab.visit((visitor.pack / "index.html").resolve().as_uri())
    visitor.wait_for_text("#cover", "must be opened from a web server")
    change_file(visitor.site, "game.lua", lambda text: text + "<b>")
    visitor.visit()
    visitor.wait_for_text("#cover", "game.lua:")
    visitor.screenshot("failure")
    visitor.tab.errors.clear()


@check
def the_picture_follows_the_window(visitor: Visitor) -> None:
    visitor.visit()
    visitor.wait_for_title()
    # The canvas's own width, and its width in the page.
    for width, height, density, wanted in [(1366, 768, 1, [1280, 1280]), (800, 600, 1, [960, 800]),
                                           (1536, 864, 1.25, [1920, 1536]), (200, 400, 1, [320, 200])]:
        visitor.tab.resize(width, height, density)
        visitor.tab.wait(f"a canvas of {wanted}",
                         lambda: visitor.tab.evaluate("[canvas.width, canvas.clientWidth]") == wanted)


@check
def options_follow_the_full_screen(visitor: Visitor) -> None:
    def is_full() -> bool:
        return visitor.tab.evaluate("Boolean(document.fullscreenElement)")

    visitor.begin_by_keys()
    visitor.press("Tab")  # In the full screen, the browser keeps Escape.
    visitor.click(visitor.place_of("Options"))
    visitor.click(visitor.place_of("Full"))
    visitor.tab.wait("the full screen", is_full)
    visitor.wait_for_words("On Full screen")
    visitor.tab.evaluate("document.exitFullscreen()")
    visitor.wait_for_words("Off Full screen")
    visitor.click(visitor.place_of("Full"))
    visitor.tab.wait("the full screen again", is_full)
    visitor.wait_frames(30)

    # A browser refuses it to a page that has only just opened.
    visitor.tab.begin_pages_with("Element.prototype.requestFullscreen = () => Promise.reject(new TypeError())")
    visitor.visit()
    visitor.click(visitor.place_of("Options"))
    visitor.wait_for_words("Off Full screen")
