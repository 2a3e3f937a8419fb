"""Starts the server, and says where it is."""

import errno
import os
import re
import secrets
import socket
import sys
import threading
import webbrowser
from argparse import Namespace
from ipaddress import ip_address

import ifaddr
import segno
import uvicorn
from filelock import FileLock, Timeout

from ... import LexitileError
from ..._native import write_atomically
from .app import build_app
from .guard import Site
from .store import state_folder

LOOPBACK = "127.0.0.1"
MOST_CONNECTIONS = 500


class Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: object) -> None:
        """All that was confirmed is on the disk, so nothing is worth waiting for."""
        os._exit(128 + sig)


def run(args: Namespace) -> None:
    if not 0 <= args.port <= 0xFFFF:
        raise LexitileError("--port must be from 0 to 65535")
    addresses = [*(_local_addresses() if args.share else []), LOOPBACK]
    state_folder().mkdir(parents=True, exist_ok=True)
    state_folder().chmod(0o700)  # It holds the secret, and every rack.
    os.chdir(state_folder())  # Here no choice of the page, such as `french`, is also a file.
    try:
        with FileLock(state_folder() / "lock", timeout=0):
            _serve(addresses, args.port, opens=not args.no_open)
    except Timeout:
        raise LexitileError("lexitile web is already running: use its link, or stop it") from None


def _serve(addresses: list[str], port: int, *, opens: bool) -> None:
    sockets: list[socket.socket] = []
    for address in addresses:
        if listener := _listen(address, port):
            sockets.append(listener)
            port = listener.getsockname()[1]
    site = Site(_secret(), [f"{it.getsockname()[0]}:{port}" for it in sockets])
    *shared, own = [f"http://{host}/{site.secret}/" for host in site.hosts]
    print(f"On this computer: {own}", *(f"On your network: {it}" for it in shared), sep="\n")
    if shared and sys.stdout.encoding.lower() == "utf-8":
        segno.make(shared[0]).terminal(compact=True)
    print("Whoever has this link can open all your games. Ctrl-C stops the server.", flush=True)
    if opens:  # With a browser for the terminal, this call does not return.
        threading.Thread(target=webbrowser.open, args=[site.ticket()], daemon=True).start()
    app = build_app(site)
    # The guard goes by the client's address, so no header may stand in for it.
    config = uvicorn.Config(
        app, ws="none", log_level="error", limit_concurrency=MOST_CONNECTIONS, proxy_headers=False
    )
    Server(config).run(sockets)


def _local_addresses() -> list[str]:
    """A home's network comes before those of containers and tunnels."""
    ips = (it for adapter in ifaddr.get_adapters() for it in adapter.ips)
    found = [ip_address(str(it.ip)) for it in ips if it.is_IPv4]
    local = {str(it) for it in found if it.is_private and not (it.is_loopback or it.is_link_local)}
    if not local:
        raise LexitileError("--share needs a local network, and this computer is on none")
    return sorted(local, key=lambda address: (not address.startswith("192.168."), address))


def _listen(address: str, port: int) -> socket.socket | None:
    try:
        listener = socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL and address != LOOPBACK:  # It is unplugged.
            return None
        raise LexitileError(f"port {port} of {address} is not free: give --port another") from None
    # Without this an answer's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _secret() -> str:
    """It is kept, so that every link still works after a restart."""
    path = state_folder() / "secret"
    if not (path.exists() and re.fullmatch(b"[0-9a-f]{32}", path.read_bytes())):
        write_atomically(path, secrets.token_hex(16).encode())
    return path.read_text("ascii")
