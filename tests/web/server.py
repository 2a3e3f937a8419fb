"""A `lexitile web` of the tests' own on loopback, and requests to it."""

import http.client
import json
import os
import subprocess
import sys
from urllib.parse import urlsplit

from tests.conftest import USER_FOLDERS


class Refused(Exception):
    def __init__(self, status, text):
        super().__init__(f"{status} {text}")
        self.status, self.text = status, text


class Client:
    """Whoever has a link. `heard` is the text of every answer."""

    def __init__(self, link):
        self.link, self.heard = link, []

    def send(self, method, path, body=None, headers=()):
        """The response, with its `text`. A path that starts with / lacks the link's secret."""
        url = urlsplit(self.link)
        connection = http.client.HTTPConnection("127.0.0.1", url.port, timeout=120)
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        try:
            connection.request(
                method, path if path[:1] == "/" else url.path + path, data, dict(headers)
            )
            response = connection.getresponse()
            response.text = response.read().decode()
        finally:
            connection.close()
        self.heard.append(response.text)
        return response

    def api(self, path, body=None, method=None):
        """As api.js has it."""
        response = self.send(method or ("GET" if body is None else "POST"), f"api/{path}", body)
        if response.status != 200:
            raise Refused(response.status, response.text)
        return json.loads(response.text)


class Server(Client):
    def __init__(self, home, python=sys.executable):
        self.home, self.folder, self.python = home, home / "lexitile/web", python
        self.env = os.environ | dict.fromkeys(USER_FOLDERS, str(home)) | {"PYTHONUTF8": "1"}
        self.start(0)

    def start(self, port=None, options=("--no-open",)):
        """Without a port, it comes back where it was."""
        port = urlsplit(self.link).port if port is None else port
        command = [self.python, "-m", "lexitile", "web", *options, f"--port={port}"]
        self.process = subprocess.Popen(
            command, env=self.env, stdout=subprocess.PIPE, encoding="utf-8"
        )
        super().__init__(self.process.stdout.readline().split()[-1])

    def kill(self):
        self.process.kill()
        self.process.communicate()
