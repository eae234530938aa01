import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

from jinja2 import Environment
from nbformat.v4 import new_notebook
from voila.exporter import VoilaExporter

from widgets.launcher.templates import KeepCompiled


def test_a_template_is_compiled_once_until_it_changes(tmp_path):
    async def render(name):
        exporter = VoilaExporter(
            template_paths=[str(tmp_path)], template_file="page.j2", preprocessors=[KeepCompiled]
        )
        parts = exporter.generate_from_notebook_node(new_notebook(), extra_context={"name": name})
        return "".join([part async for part, _resources in parts])

    def visit(name):
        with ThreadPoolExecutor() as thread:  # Playwright may hold this one's event loop.
            return thread.submit(asyncio.run, render(name)).result()

    real = Environment.compile
    with patch.object(Environment, "compile", autospec=True, side_effect=real) as compiling:
        (tmp_path / "page.j2").write_text("Hello, {{ name }}")
        assert (visit("Ola"), visit("Jan"), compiling.call_count) == ("Hello, Ola", "Hello, Jan", 1)
        (tmp_path / "page.j2").write_text("Goodbye, {{ name }}")
        assert visit("Ola") == "Goodbye, Ola"
