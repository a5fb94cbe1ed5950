"""A player of the sample in a browser's tab. A script added to the game prints what happens in it."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from browser import Failure, Pipe, Site, Tab

Point = tuple[float, float]

KEY_CODES = {"Enter": 13, "Escape": 27, "Backspace": 8, "ArrowRight": 39, "ArrowDown": 40, "KeyC": 67}

# Has the page take WebGL on the CPU for a GPU.
ANY_WEBGL = """
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
};
const getExtension = WebGLRenderingContext.prototype.getExtension;
WebGLRenderingContext.prototype.getExtension = function (name) {
  return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name);
};
"""


def expect(condition: object, what: str) -> None:
    if not condition:
        raise Failure(f"expected {what}")


def change_file(site: Site, path: str, change: Callable[[str], str]) -> None:
    """Changes one of the files in the game that the site serves."""
    listing, data = json.loads(site.replies["/game.json"]() or b""), site.replies["/game.data"]() or b""
    parts = []
    for file in listing["files"]:
        part, data = data[: file["size"]], data[file["size"] :]
        if file["path"] == path:
            part = change(part.decode()).encode()
        file["size"] = len(part)
        parts.append(part)
    site.replies["/game.json"] = lambda: json.dumps(listing).encode()
    site.replies["/game.data"] = lambda: b"".join(parts)


@dataclass
class Visitor:
    NEW_GAME = (0.5, 0.6)  # Where that is on the title screen.

    tab: Tab
    site: Site
    pack: Path
    screenshots: Path | None
    has_webgl: bool

    @staticmethod
    def arrive(pipe: Pipe, site: Site, pack: Path, screenshots: Path | None, webgl: bool) -> "Visitor":
        for name in ("game.json", "game.data"):
            site.replies[f"/{name}"] = (pack / name).read_bytes
        change_file(site, "game.lua", lambda text: Path(__file__).with_name("probe.lua").read_text() + text)
        change_file(site, "scripts/opening.lua", lambda _: "return function() end")
        visitor = Visitor(Tab(pipe), site, pack, screenshots, webgl)
        if webgl:
            visitor.tab.call("Page.addScriptToEvaluateOnNewDocument", source=ANY_WEBGL)
        visitor.tab.call("Network.enable")
        visitor.tab.call("Network.setCacheDisabled", cacheDisabled=True)
        visitor.resize(1280, 720, 1)
        return visitor

    def second_tab(self) -> "Visitor":
        return replace(self, tab=Tab(self.tab.pipe))

    # The page

    def visit(self) -> None:
        self.tab.visit(f"{self.site.address}/index.html")

    def resize(self, width: int, height: int, density: float, is_phone: bool = False) -> None:
        self.tab.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density,
                      mobile=is_phone)
        self.tab.call("Emulation.setTouchEmulationEnabled", enabled=is_phone, maxTouchPoints=5)

    def text(self, selector: str) -> str:
        """What an element shows."""
        return self.tab.evaluate(f"(e => e.hidden ? '' : e.innerText)(document.querySelector('{selector}'))")

    def wait_for_text(self, selector: str, words: str) -> None:
        self.tab.wait(f'"{words}"', lambda: words in self.text(selector))

    def place(self, selector: str, across: float = 0.5, down: float = 0.5) -> Point:
        box = self.tab.evaluate(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")
        return box["x"] + box["width"] * across, box["y"] + box["height"] * down

    def wait_frames(self, count: int = 6) -> None:
        loop = f"for (let left = {count}; left > 0; --left) await new Promise(requestAnimationFrame)"
        self.tab.evaluate(f"(async () => {{ {loop} }})()")

    def screenshot(self, name: str) -> None:
        if self.screenshots:
            self.screenshots.mkdir(parents=True, exist_ok=True)
            self.wait_frames(30)
            self.tab.screenshot(self.screenshots / f"{name}.png")

    # Input

    def key(self, name: str, down: bool) -> None:
        self.tab.call("Input.dispatchKeyEvent", type="rawKeyDown" if down else "keyUp", key=name, code=name,
                      windowsVirtualKeyCode=KEY_CODES[name])

    def press(self, name: str) -> None:
        self.key(name, True)
        self.key(name, False)
        self.wait_frames()

    def touch(self, fingers: list[Point]) -> None:
        self.tab.call("Input.dispatchTouchEvent", type="touchStart" if fingers else "touchEnd",
                      touchPoints=[{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(fingers)])

    def tap(self, place: Point) -> None:
        self.touch([place])
        self.touch([])
        self.wait_frames()

    # The game

    def state(self) -> dict[str, Any]:
        """The latest that probe.lua has printed. Empty before the game begins."""
        return next((json.loads(line) for line in reversed(self.tab.printed) if line.startswith("{")), {})

    def wait_for_title(self) -> None:
        self.tab.wait("the title screen", lambda: self.state().get("has_screen"))
        self.wait_frames()

    def begin(self, confirm: Callable[[], None]) -> None:
        """Takes the title screen's choice: a new game, or the latest save where there is one."""
        confirm()
        self.tab.wait("the game to begin", lambda: self.state()["x"] is not None)
        self.wait_frames(40)

    def begin_by_keys(self) -> None:
        self.visit()
        self.wait_for_title()
        self.begin(lambda: self.press("Enter"))

    def walk_right(self, hold: Callable[[bool], None]) -> None:
        start = self.state()["x"]
        hold(True)
        self.tab.wait("the hero to walk", lambda: self.state()["x"] > start + 16)
        hold(False)
        self.wait_frames(20)
        stop = self.state()["x"]
        self.wait_frames(20)
        expect(self.state()["x"] == stop, "the hero to stop")

    def save(self, menu: Callable[[], None], down: Callable[[], None], confirm: Callable[[], None]) -> None:
        """Saves in the first slot, through the pause screen."""
        for step in [menu, *[down] * 5, confirm, confirm]:
            step()
        self.tab.wait("the save", lambda: "1" in self.state()["saves"])
        self.wait_frames(30)

    def save_by_keys(self) -> None:
        self.save(lambda: self.press("Escape"), lambda: self.press("ArrowDown"), lambda: self.press("Enter"))
