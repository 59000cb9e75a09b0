"""Web servers of the tests' own, on the loopback interface."""

import contextlib
import json
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers["Authorization"]))
        status, headers, body = self.server.pages.get(self.path, (404, {}, ""))
        if self.headers["Range"] and status == 200:
            first, last = map(int, self.headers["Range"].removeprefix("bytes=").split("-"))
            status, body = 206, body[first : last + 1]
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        text = body if isinstance(body, str | bytes) else json.dumps(body)
        with contextlib.suppress(OSError):  # The doctor hangs up on what is too large.
            self.wfile.write(text.encode() if isinstance(text, str) else text)

    def do_HEAD(self):
        self.send_response(self.server.pages.get(self.path, (404,))[0])
        self.end_headers()

    def do_POST(self):
        self.server.posted.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.do_GET()

    def log_message(self, *arguments):
        pass


@pytest.fixture
def serve():
    servers = []

    def start(context=None, address="127.0.0.1"):
        server = HTTPServer((address, 0), Handler)
        if context:
            server.socket = context.wrap_socket(server.socket, server_side=True)
        server.pages, server.requests, server.posted = {}, [], []
        server.url = f"{'https' if context else 'http'}://{address}:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def secure_server(shell, serve):
    key, certificate = shell.folder / "key", shell.folder / "certificate"
    options = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *options.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return serve(context), certificate
