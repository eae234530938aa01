"""The widgets' module reaches a page once, whatever the front end."""

import json

import pytest
from ipywidgets.embed import dependency_state

from kit import KvaKva
from widgets import Question, Table
from widgets.core import bundle
from widgets.core.carrier import Carrier


@pytest.fixture(autouse=True)
def new_kernel(monkeypatch):
    monkeypatch.setattr(Carrier, "_shared", None)


def copies(*widgets):
    """Of the module, in all that a front end needs in order to show these widgets."""
    return json.dumps(dependency_state(widgets, drop_defaults=False)).count(
        json.dumps(bundle.module())
    )


def question(**options):
    return Question("How many?", answer=2, **options)


def test_one_copy_serves_all_widgets_and_each_alone_leads_to_it():
    table, piece = Table(KvaKva(), deal=7), question()
    assert (copies(table, piece), copies(table), copies(piece)) == (1, 1, 1)
    assert len(json.dumps(piece.get_state())) < len(bundle.module()) / 10


@pytest.mark.parametrize(("name", "sent"), [(bundle.file_name(), 0), ("0123456789abcdef.js", 1)])
def test_the_servers_copy_is_used_only_if_it_is_the_same(monkeypatch, name, sent):
    monkeypatch.setenv(bundle.ADDRESS_VARIABLE, f"/kept/{name}")
    piece = question()
    assert (copies(piece), piece.style.address) == (sent, "" if sent else f"/kept/{name}")


def test_the_carrier_outlives_a_widget_and_a_closed_one_is_replaced():
    first, second = question(), question()
    first.close()
    assert second.style.comm is not None
    second.style.close()
    assert question().style.comm is not None


def test_the_page_cannot_change_the_module():
    carrier = question().style
    carrier.set_state({"text": "", "address": "/elsewhere.js"})
    assert (carrier.text, carrier.address) == (bundle.module(), "")


@pytest.mark.parametrize(("lang", "word"), [(None, "Run"), ("pl", "Uruchom"), ("ru", "Запусти")])
def test_a_saved_output_asks_to_be_run_in_its_own_language(lang, word):
    for widget in (Table(KvaKva(), deal=7, lang=lang), question(lang=lang)):
        _data, metadata = widget._repr_mimebundle_()
        assert metadata["picklepond"]["note"].startswith(word)
