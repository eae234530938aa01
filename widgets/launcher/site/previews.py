"""What a page shows before its Python is ready: what Python drew there, when the site was built.

The notebooks run in another process, which is this file as a program.
"""

import faulthandler
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from widgets.core.address import SITE_VARIABLE
from widgets.lesson.own import FOLDER_VARIABLE

Preview = list[dict[str, Any]]
"""Messages, as the worker posts them."""
Order = tuple[str, str, Sequence[str]]
"""A notebook's file, the way from its page to the root, and the languages to draw it in."""

MOST_SECONDS = 60
"""For one notebook. Those after a stuck one go without, and open as soon as Python does."""
_WIDGETS_NAME = re.compile(r'"name": "\d{6,}"')


@contextmanager
def drawing(
    orders: Sequence[Order], files: Mapping[str, bytes], own_folder: str
) -> Iterator[list[dict[str, Preview]]]:
    """The list has each order's previews, by language, once the block has ended.

    The notebooks run among copies of the `files` that the site has, and so as they do there.
    """
    drawn: list[dict[str, Preview]] = []
    with TemporaryDirectory() as folder:
        for name, contents in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(contents)
        env = os.environ | {SITE_VARIABLE: "/", FOLDER_VARIABLE: str(Path(folder, own_folder))}
        exchange = Path(folder, "previews")
        exchange.write_text(json.dumps(orders) + "\n")
        silent = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        command = [sys.executable, "-P", "-B", "-m", __name__, str(exchange)]
        with subprocess.Popen(command, env=env, **silent) as process:  # type: ignore[call-overload]
            try:
                yield drawn
            except BaseException:
                process.kill()
                raise
        drawn += map(json.loads, exchange.read_text().split("\n")[1:-1])
    drawn += [{}] * (len(orders) - len(drawn))


def _preview(file: str, root: str, lang: str) -> Preview:
    from widgets.launcher.site.worker.tab import Tab

    said: Preview = []
    tab = Tab(lambda text, *_buffers: said.append(json.loads(text)), lambda _seconds: None)
    tab.open(file, root)
    player = said[-1].get("player")
    for model in {message["model"] for message in said if "model" in message} - {player}:
        tab.hear(model, json.dumps({"do": "hello", "address": root, "languages": [lang]}))
    if player is not None:  # With no hello it has no learner, and so nothing to store.
        tab.hear(player, json.dumps({"do": "show", "step": 1}))
    tab.close()
    return _gist(said)


def _gist(said: Preview) -> Preview:
    """Each widget's last update, with all the pictures, and then what puts them on the page."""
    last: dict[int, dict[str, Any]] = {}
    art: dict[str, str] = {}
    for message in said:
        art |= (message.get("update") or message.get("reply") or {}).get("art", {})
        if "model" in message and "reply" not in message:
            last.setdefault(message["model"], {}).update(message)
    drawn = [each for each in last.values() if "update" in each]
    for place, each in enumerate(drawn):
        each["update"] |= {"art": {} if place else art}
        each["update"].pop("keep", None)
    steps = (each for each in said if "shown" in each.get("reply", ()))
    shown = [{"model": each["model"], "reply": {"shown": each["reply"]["shown"]}} for each in steps]
    return [*drawn, *(each for each in said if "model" not in each), *shown]


def _steady_preview(file: str, root: str, lang: str) -> Preview:
    """If the cells deal at random, a tap would be meant for other cards. The bars are shown."""
    first, second = (_preview(file, root, lang) for _time in range(2))
    texts = {_WIDGETS_NAME.sub("", json.dumps(each)) for each in (first, second)}
    failed = any('"problem": ' in text for text in texts)
    if len(texts) == 1 and not failed:
        return json.loads(_WIDGETS_NAME.sub('"name": "preview"', json.dumps(first)))  # type: ignore[no-any-return]
    return [each for each in first if "player" in each or each.get("update", {}).get("isPlayer")]


def main(exchange: Path) -> None:
    sys.path.append("")
    for file, root, spoken in json.loads(exchange.read_text()):
        faulthandler.dump_traceback_later(MOST_SECONDS, exit=True)
        path = str(exchange.parent / file)
        previews = {lang: _steady_preview(path, root, lang) for lang in spoken}
        with exchange.open("a") as out:
            print(json.dumps(previews), file=out)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
