"""A plain file server on loopback, with a folder under a sub-path as on GitHub Pages."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

UNDER = "/some/course/"


class Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        if not self.path.startswith(UNDER):
            return self.send_error(404)
        return super().send_head()

    def translate_path(self, path):
        return super().translate_path(path[len(UNDER) - 1 :])

    def log_message(self, *message):
        pass


@contextmanager
def serving(folder, handler=Handler):
    """Gives the folder's address, which ends in a slash."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{UNDER}"
        finally:
            server.shutdown()
