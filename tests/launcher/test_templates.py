from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

from jinja2 import Environment
from voila import notebook_renderer

from widgets.launcher.templates import keep_compiled_templates


def test_a_template_is_compiled_once_until_it_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(notebook_renderer, "VoilaExporter", notebook_renderer.VoilaExporter)
    keep_compiled_templates()

    def visit(name):
        exporter = notebook_renderer.VoilaExporter(template_paths=[str(tmp_path)])
        template = exporter.environment.get_template("page.j2")
        with ThreadPoolExecutor() as thread:  # Playwright may hold this one's event loop.
            return thread.submit(template.render, name=name).result()

    real = Environment.compile
    with patch.object(Environment, "compile", autospec=True, side_effect=real) as compiling:
        (tmp_path / "page.j2").write_text("Hello, {{ name }}")
        assert (visit("Ola"), visit("Jan"), compiling.call_count) == ("Hello, Ola", "Hello, Jan", 1)
        (tmp_path / "page.j2").write_text("Goodbye, {{ name }}")
        assert visit("Ola") == "Goodbye, Ola"
