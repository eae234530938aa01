"""A visitor with no browser, who sends what the page would."""

import json
import re
import uuid
from typing import Any

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import WebSocketClientConnection, websocket_connect

Json = dict[str, Any]


class Scripted:
    """Loads the page but none of its scripts. `update` is what our table would show."""

    line: WebSocketClientConnection
    comm: str
    update: Json | None = None
    cookie = ""

    async def connect(self, url: str) -> Json:
        """Gives each widget's model, by its id."""
        headers = {"Cookie": self.cookie}
        client = AsyncHTTPClient(force_instance=True)
        page = await client.fetch(url, headers=headers, connect_timeout=300, request_timeout=300)
        self.kernel = re.findall(r'"kernelId": "(.+?)"', page.body.decode())[0]
        address = f"ws://{url.split('/')[2]}/api/kernels/{self.kernel}/channels"
        self.line = await websocket_connect(
            HTTPRequest(
                f"{address}?session_id={uuid.uuid4()}",
                headers=headers,
                connect_timeout=300,
                request_timeout=300,
            )
        )
        control = {"comm_id": "control", "target_name": "jupyter.widget.control", "data": {}}
        await self._send("comm_open", control)
        (states,) = await self._tell("control", {"method": "request_states"})
        return dict(states["states"])

    async def arrive(self, url: str) -> None:
        models = await self.connect(url)
        (self.comm,) = (
            comm
            for comm, model in models.items()
            if model["model_name"] in ("AnyModel", "ButtonModel")
        )
        if models[self.comm]["model_name"] == "AnyModel":
            await self.act({"do": "hello", "address": url})

    async def act(self, content: Json) -> None:
        for data in await self._tell(self.comm, {"method": "custom", "content": content}):
            self.update = data.get("state", {}).get("_update", self.update)

    async def play(self) -> bool:
        """Play the first card on offer, or press the stock button. False if the game is over."""
        if self.update is None:
            await self.act({"event": "click"})
            return True
        scene = self.update["scenes"][-1]
        if scene["phase"] == "over":
            return False
        offers = [*scene["choices"], *scene.get("hand", {}).get("cards", ())]
        await self.act(next(each["act"] for each in offers if "act" in each))
        return True

    def _hear(self, message: Json) -> None:
        """Each message from the kernel."""

    async def _tell(self, comm: str, data: Json) -> list[Json]:
        return await self._send("comm_msg", {"comm_id": comm, "data": data})

    async def _send(self, kind: str, content: Json) -> list[Json]:
        """All that the widgets say, until the kernel is at rest again."""
        name, said = uuid.uuid4().hex, list[Json]()
        header = {"msg_id": name, "msg_type": kind, "session": self.kernel, "version": "5.3"}
        parts = {"header": header, "parent_header": {}, "metadata": {"version": "1.0.0"}}
        await self.line.write_message(json.dumps({"channel": "shell", "content": content, **parts}))
        while text := await self.line.read_message():
            self._hear(message := json.loads(text))
            if message["parent_header"].get("msg_id") == name:
                if message["content"].get("execution_state") == "idle":
                    return said
                if message["msg_type"] == "comm_msg":
                    said.append(message["content"]["data"])
        raise ConnectionError("The server closed the line.")
