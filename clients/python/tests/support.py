"""The server under test, and a relay in front of it that can misbehave."""

import os
import threading
import unittest
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from quadrille import Client

if "QUADRILLE_URL" not in os.environ:
    raise RuntimeError("Set QUADRILLE_URL to a running server, or run `npm test` at the root, which starts one.")
URL = os.environ["QUADRILLE_URL"]

FORWARDED = ("Authorization", "Content-Type", "Idempotency-Key", "Last-Event-ID")


class Exchange(BaseHTTPRequestHandler):
    """One request to the relay."""

    server: "Relay"

    def relay(self) -> None:
        self.content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append((self.command, self.path))
        (self.server.mishaps.pop(0) if self.server.mishaps else pass_on)(self)

    do_GET = do_POST = do_PATCH = do_DELETE = relay

    def ask_server(self) -> tuple[int, bytes]:
        """The real answer. An event stream is cut after its first event."""
        with closing(HTTPConnection(urlsplit(URL).netloc)) as connection:
            headers = {name: self.headers[name] for name in FORWARDED if name in self.headers}
            connection.request(self.command, self.path, self.content, headers)
            response = connection.getresponse()
            if "event-stream" not in response.getheader("Content-Type", ""):
                return response.status, response.read()
            content = b""
            while not (b"data:" in content and content.endswith(b"\n\n")):
                content += response.readline()
            return response.status, content

    def answer(self, status: int, content: bytes, retry_after: str | None = None) -> None:
        self.send_response(status)
        if retry_after is not None:
            self.send_header("Retry-After", retry_after)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        pass


Mishap = Callable[[Exchange], None]


def pass_on(exchange: Exchange) -> None:
    exchange.answer(*exchange.ask_server())


def lose_answer(exchange: Exchange) -> None:
    exchange.ask_server()


def answer_with(status: int, content: bytes = b"", retry_after: str | None = None) -> Mishap:
    return lambda exchange: exchange.answer(status, content, retry_after)


class Relay(ThreadingHTTPServer):
    """Passes requests on, after those that ``mishaps`` has other plans for, and lists them in ``seen``."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Exchange)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.mishaps: list[Mishap] = []
        self.seen: list[tuple[str, str]] = []


class ServerTest(unittest.TestCase):
    def guest(self, url: str = URL) -> Client:
        client = Client(url)
        self.addCleanup(client.close)
        client.create_user("Ada")
        return client

    def relay(self) -> Relay:
        relay = Relay()
        threading.Thread(target=relay.serve_forever, args=(0.01,), daemon=True).start()
        self.addCleanup(relay.server_close)
        self.addCleanup(relay.shutdown)
        return relay
