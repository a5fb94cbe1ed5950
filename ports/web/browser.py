"""Headless Chromium, driven through its DevTools pipe, and a web server on localhost to give it a folder."""

import base64
import contextlib
import fcntl
import http.server
import json
import os
import select
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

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

            def handle(self) -> None:
                with contextlib.suppress(ConnectionError):  # The page has gone elsewhere.
                    super().handle()

            def log_message(self, format: str, *arguments: Any) -> None:
                pass

        super().__init__(("127.0.0.1", 0), lambda *arguments: Handler(*arguments, directory=str(folder)))
        self.replies = replies
        self.address = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Pipe:
    """Chromium's end is its descriptors 3 and 4. Each message is JSON that ends in a zero byte."""

    def __init__(self, sending: int, receiving: int) -> None:
        self.sending, self.receiving = os.fdopen(sending, "wb"), receiving
        self.unread = b""
        self.sent = 0
        self.listeners: dict[str, Callable[[str, dict[str, Any]], None]] = {}

    def receive(self) -> dict[str, Any]:
        while b"\0" not in self.unread:
            if not select.select([self.receiving], [], [], ANSWER_PATIENCE)[0]:
                raise Failure("Chromium does not answer")
            more = os.read(self.receiving, 1 << 20)
            if not more:
                raise Failure("Chromium has quit")
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method: str, parameters: dict[str, Any], session: str | None = None) -> dict[str, Any]:
        self.sent += 1
        request = {"id": self.sent, "method": method, "params": parameters}
        if session:
            request["sessionId"] = session
        self.sending.write(json.dumps(request).encode() + b"\0")
        self.sending.flush()
        while (message := self.receive()).get("id") != self.sent:
            if message.get("sessionId") in self.listeners and "method" in message:
                self.listeners[message["sessionId"]](message["method"], message["params"])
        if "error" in message:
            raise Failure(f"{method}: {message['error']['message']}")
        return message["result"]


class Tab:
    """`printed` is the page's console, and `errors` its errors and uncaught exceptions."""

    def __init__(self, pipe: Pipe) -> None:
        self.pipe = pipe
        self.printed: list[str] = []
        self.errors: list[str] = []
        self.target = pipe.call("Target.createTarget", {"url": "about:blank", "newWindow": True})["targetId"]
        self.session = pipe.call("Target.attachToTarget", {"targetId": self.target, "flatten": True})["sessionId"]
        pipe.listeners[self.session] = self.hear
        self.call("Runtime.enable")
        self.call("Page.enable")

    def hear(self, method: str, event: dict[str, Any]) -> None:
        if method == "Runtime.consoleAPICalled":
            line = " ".join(str(part.get("value", part.get("description"))) for part in event["args"])
            (self.errors if event["type"] == "error" else self.printed).append(line)
        elif method == "Runtime.exceptionThrown":
            self.errors.append(describe(event["exceptionDetails"]))

    def call(self, method: str, **parameters: Any) -> dict[str, Any]:
        return self.pipe.call(method, parameters, self.session)

    def visit(self, address: str) -> None:
        self.call("Page.navigate", url=address)
        self.printed.clear()
        self.wait("the page", lambda: self.evaluate("document.readyState") == "complete")

    def evaluate(self, script: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in answer:
            raise Failure(describe(answer["exceptionDetails"]))
        return answer["result"].get("value")

    def wait(self, what: str, has_happened: Callable[[], object]) -> None:
        deadline = time.monotonic() + PAGE_PATIENCE
        while not has_happened():
            if time.monotonic() > deadline:
                raise Failure("\n".join([f"waited in vain for {what}", *self.printed[-5:], *self.errors]))
            time.sleep(0.03)
            self.evaluate("0")  # Brings in the console's lines.

    def screenshot(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))

    def close(self) -> None:
        self.pipe.call("Target.closeTarget", {"targetId": self.target})


def describe(exception: dict[str, Any]) -> str:
    return exception.get("exception", {}).get("description", exception["text"])


@contextlib.contextmanager
def chromium(flags: Sequence[str] = ()) -> Iterator[Pipe]:
    """A browser with an empty profile. CHROMIUM names another program than the one on the PATH."""
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if program is None:
        raise Failure("chromium is not on the PATH: install it, or name it in CHROMIUM")
    (its_input, sending), (receiving, its_output) = os.pipe(), os.pipe()

    def connect() -> None:
        for number, copy in enumerate([fcntl.fcntl(end, fcntl.F_DUPFD, 10) for end in (its_input, its_output)], 3):
            os.dup2(copy, number)

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [program, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
                   "--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe",
                   f"--user-data-dir={profile}", *flags]
        if os.geteuid() == 0:  # It refuses to start otherwise.
            command.append("--no-sandbox")
        process = subprocess.Popen(command, preexec_fn=connect, close_fds=False, stdout=subprocess.DEVNULL,
                                   stderr=subprocess.DEVNULL)
        os.close(its_input)
        os.close(its_output)
        try:
            yield Pipe(sending, receiving)
        finally:
            process.terminate()
            process.wait()
