"""What the checks need of a headless browser, and a web server on localhost to give it a folder."""

import abc
import contextlib
import http.server
import os
import shutil
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Point = tuple[float, float]

# In seconds. A whole replay is one answer.
ANSWER_PATIENCE = 600
PAGE_PATIENCE = 30


class Failure(Exception):
    """Something that the page should have done, and did not."""


class Site(http.server.ThreadingHTTPServer):
    """Serves a folder. A path in `replies` is answered by that function: with bytes, or None for "not found"."""

    def __init__(self, folder: Path) -> None:
        replies: dict[str, Callable[[], bytes | None]] = {}

        class Handler(http.server.SimpleHTTPRequestHandler):
            def do_GET(self) -> None:
                if self.path not in replies:
                    return super().do_GET()
                body = replies[self.path]()
                if body is None:
                    return self.send_error(404)
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(self.path))
                self.end_headers()
                self.wfile.write(body)

            def end_headers(self) -> None:
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

            def handle(self) -> None:
                with contextlib.suppress(ConnectionError):  # The page has gone elsewhere.
                    super().handle()

            def log_message(self, format: str, *arguments: Any) -> None:
                pass

        super().__init__(("127.0.0.1", 0), lambda *arguments: Handler(*arguments, directory=str(folder)))
        self.replies = replies
        self.address = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()


def find_program(name: str, variable: str) -> str:
    program = shutil.which(os.environ.get(variable, name))
    if program is None:
        raise Failure(f"{name} is not on the PATH: install it, or name it in {variable}")
    return program


class Tab(abc.ABC):
    """`printed` is the page's console, and `errors` its errors and uncaught exceptions."""

    def __init__(self) -> None:
        self.printed: list[str] = []
        self.errors: list[str] = []

    @abc.abstractmethod
    def navigate(self, address: str) -> None: ...

    @abc.abstractmethod
    def evaluate(self, script: str) -> Any:
        """Waits for a promise. The result must be what JSON can hold."""

    @abc.abstractmethod
    def begin_pages_with(self, script: str) -> None: ...

    @abc.abstractmethod
    def resize(self, width: int, height: int, density: float, is_phone: bool = False) -> None: ...

    @abc.abstractmethod
    def key(self, code: str, down: bool) -> None: ...

    @abc.abstractmethod
    def touch(self, fingers: list[Point]) -> None:
        """Puts fingers down, or with none lifts them."""

    @abc.abstractmethod
    def click(self, place: Point) -> None: ...

    @abc.abstractmethod
    def picture(self) -> bytes:
        """A PNG."""

    @abc.abstractmethod
    def close(self) -> None: ...

    def visit(self, address: str) -> None:
        self.navigate(address)
        self.printed.clear()
        self.wait("the page", lambda: self.evaluate("document.readyState") == "complete")

    def wait(self, what: str, has_happened: Callable[[], object]) -> None:
        deadline = time.monotonic() + PAGE_PATIENCE
        while not has_happened():
            if time.monotonic() > deadline:
                raise Failure("\n".join([f"waited in vain for {what}", *self.printed[-2:], *self.errors]))
            time.sleep(0.03)
            self.evaluate("0")  # Brings in the console's lines.
