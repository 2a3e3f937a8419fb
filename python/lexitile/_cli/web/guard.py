"""Who may ask what. Every path starts with a key: the host's secret, or that of one seat."""

import hmac
import os
import re
import secrets
import socket
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .api import Refusal

LARGEST_BODY, LONGEST_PATH = 1 << 20, 200
TICKET_SECONDS = 60
HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "cache-control": "no-store",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


def is_own_connection(client: tuple[str, int], server: tuple[str, int]) -> bool:
    """Whether this user made it. Only on Linux can others read the link that a browser is given."""
    if sys.platform != "linux":
        return True
    ends = [
        f"{int.from_bytes(socket.inet_aton(address), sys.byteorder):08X}:{port:04X}"
        for address, port in (client, server)
    ]
    try:
        rows = map(str.split, Path("/proc/net/tcp").read_text("ascii").splitlines())
    except OSError:
        return False
    return any(row[1:3] == ends and row[7] == str(os.geteuid()) for row in rows)


@dataclass(frozen=True)
class Site:
    secret: str
    hosts: list[str]
    """Each as `address:port`. The first is the best for other devices, and the last is loopback."""
    _tickets: dict[str, float] = field(default_factory=dict)

    def ticket(self) -> str:
        """A link that leads this user to the host's page, once. It may go on a command line."""
        path = f"/{secrets.token_hex(16)}/"
        self._tickets[path] = time.monotonic() + TICKET_SECONDS
        return f"http://{self.hosts[-1]}{path}"

    def redeem(self, scope: Scope) -> bool:
        if scope["path"] not in self._tickets:
            return False
        if not is_own_connection(scope["client"], scope["server"]):
            raise Refusal("Open the link that lexitile web printed.", 403)
        return time.monotonic() < self._tickets.pop(scope["path"])

    def seat_key(self, game: str, seat: int) -> str:
        signature = hmac.digest(self.secret.encode(), f"{game}-{seat}".encode(), "sha256")
        return f"{game}-{seat}-{signature[:16].hex()}"


@dataclass(frozen=True)
class Guard:
    """What it lets through has `request.state.seat`, which for the host is None."""

    app: ASGIApp
    site: Site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        app = self.app
        if scope["type"] == "http":
            try:
                self._check(Headers(scope=scope))
                if self.site.redeem(scope):
                    app = RedirectResponse(f"/{self.site.secret}/")
                else:
                    scope["state"] = {"site": self.site, "seat": self._seat(scope)}
            except Refusal as refusal:
                app = refusal.response()
        await app(scope, receive, send_with_headers)

    def _check(self, headers: Headers) -> None:
        host, hosts = headers.get("host", ""), self.site.hosts
        known = [*hosts, hosts[-1].replace("127.0.0.1", "localhost")]
        if host not in known and f"{host}:80" not in known:
            raise Refusal("This server has another name. Use the link that it printed.", 403)
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            raise Refusal("Other sites may not use this server.", 403)
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > LARGEST_BODY:
            raise Refusal(f"That is too large: the limit is {LARGEST_BODY >> 20} MB.", 413)

    def _seat(self, scope: Scope) -> int | None:
        if len(path := scope["path"]) > LONGEST_PATH:
            raise Refusal("This address is too long.", 414)
        key, _, rest = path[1:].partition("/")
        seat = re.fullmatch("([0-9a-f]+)-([0-3])-[0-9a-f]+", key)
        right = self.site.seat_key(seat[1], int(seat[2])) if seat else self.site.secret
        if not hmac.compare_digest(key.encode(errors="replace"), right.encode()):
            raise Refusal("This link is not whole, or is no longer valid.", 403)
        allowed = seat and rf"GET [\w.-]*|GET api/games/{seat[1]}|POST api/games/{seat[1]}/\w+"
        if allowed and not re.fullmatch(allowed, f"{scope['method']} {rest}"):
            raise Refusal("This link is for one seat of one game.", 403)
        return int(seat[2]) if seat else None
