"""Browser contexts that note whatever goes wrong in their pages."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, ConsoleMessage, Error, Page, WebSocket

# What a browser and Jupyter's client say when the kernel or the server has gone.
CONNECTION_ERRORS = re.compile(
    r"WebSocket connection to .* failed|/api/kernels|net::ERR_CONNECTION|Kernel is dead"
    r"|Cannot send|Canceled future|Kernel connection (is )?disconnected"
)


class Visitor:
    """One browser profile. `problems` holds errors and requests to other hosts, from any tab."""

    def __init__(self, context: BrowserContext) -> None:
        self.context = context
        self.problems: list[str] = []
        self._kernels: set[str] = set()
        context.on("console", self._on_console)
        context.on("weberror", lambda web: self.problems.append(f"page error: {web.error}"))
        context.on("request", lambda request: self._check_host(request.url))
        context.on("page", self._on_page)

    def leave(self) -> list[str]:
        """Close the tabs, end their kernels and return the problems met before that."""
        problems = list(self.problems)
        for page in self.context.pages:
            page.close()
        token = {cookie["name"]: cookie["value"] for cookie in self.context.cookies()}.get("_xsrf")
        for kernel in self._kernels:
            with suppress(Error):  # the test may have stopped the server
                self.context.request.delete(kernel, headers={"X-XSRFToken": token or ""})
        self.context.close()
        return problems

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.problems.append(f"console error: {message.text} ({message.location['url']})")

    def _on_page(self, page: Page) -> None:
        page.on("websocket", self._on_websocket)

    def _on_websocket(self, socket: WebSocket) -> None:
        self._check_host(socket.url)
        if kernel := re.match(r"ws(://127\.0\.0\.1:.*/api/kernels/[\w-]+)/channels", socket.url):
            self._kernels.add(f"http{kernel[1]}")

    def _check_host(self, url: str) -> None:
        if urlsplit(url).hostname not in (None, "127.0.0.1"):
            self.problems.append(f"request to another host: {url}")
