"""The class line and the teacher's address, with scripted pupils and no kernel."""

import json
import shutil
from contextlib import closing
from urllib.parse import urlsplit

import nbformat
import psutil
import pytest
import websocket

from tests.browser.steps import notebook
from tests.launcher.classmates import Classmate, store_of
from tests.launcher.samples import serve_samples
from tests.launcher.servers import ROOT, running, wait_until
from tests.launcher.test_classroom import HERE, ask, come_in
from widgets.launcher.live.exchange import AT_ONCE
from widgets.launcher.live.line import MALFORMED, MOST_BYTES, NOT_THIS_CLASS


def event(name="a", **data):
    return {"id": name, "piece": "p", "at": 1, "kind": "answered", "data": data}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    home = tmp_path_factory.mktemp("line")
    (home / "own").mkdir()
    (home / "own/marks.csv").write_text("secret")
    nbformat.write(notebook("# Key\n[Marks](marks.csv)", teacher=True), home / "own/key.ipynb")
    command = serve_samples(home / "notebooks", hosts=[HERE], ahead=0)
    command[2] = command[2].replace(
        "port=0", f"port=0, lessons=pathlib.Path({str(home / 'own')!r})"
    )
    for name in ("notebooks/teacher.ipynb", "own/copy.ipynb"):
        shutil.copy(ROOT / "notebooks/teacher.ipynb", home / name)
    nbformat.write(notebook("print(1)"), home / "notebooks/live.ipynb")
    (home / "own/linked.ipynb").hardlink_to(home / "notebooks/live.ipynb")
    with running(command, home) as server:
        yield server
    assert "Traceback" not in server.log()


@pytest.fixture
def store(room):
    with store_of(room) as opened:
        yield opened


@pytest.fixture
def mate(room):
    mates = []
    yield lambda *name, **options: mates.append(Classmate(room, *name, **options)) or mates[-1]
    for each in mates:
        each.close()


def pupil(store, name):
    return next(each for each in store.pupils.all() if each.name == name)


def closing_code(mate):
    kind, data = mate.socket.recv_data()
    assert kind == websocket.ABNF.OPCODE_CLOSE
    return int.from_bytes(data[:2])


def test_a_pupil_reaches_only_their_own_work(mate, store):
    ola, jan = mate("Ola"), mate("Jan")
    assert ola.send(event(), {"id": "damaged"}, 7) == {"stored": True}
    jan.send(event("b"), pupil=pupil(store, "Ola").id, ticket=ola.ticket)
    assert [each.id for each in store.work.journal(pupil(store, "Ola").id, "lesson")] == ["a"]
    assert jan.hello()["have"] == [["lesson", "", [["b", 1]]]]
    stranger = mate()
    assert (stranger.hello()["have"], stranger.state["standing"]) == ([], "out")
    assert "refused" in stranger.send(event())


def test_presence_and_the_teachers_commands_cross_the_store(mate, store):
    ewa = mate("Ewa")
    ewa.ask("at", page="lesson", step=3, seen=True)
    wait_until(lambda: pupil(store, "Ewa").here, "she is here")
    assert pupil(store, "Ewa").step == 3
    ewa.ask("at", page="lesson", step=3, seen=False)
    wait_until(lambda: not pupil(store, "Ewa").here, "she is away")
    store.pupils.rename(pupil(store, "Ewa").id, "Ewa K.")
    ewa.hear_until(lambda state: state["name"] == "Ewa K.")
    store.pupils.remove(pupil(store, "Ewa K.").id)
    ewa.hear_until(lambda state: state["standing"] == "removed")
    assert "refused" in ewa.send(event())


def test_a_closed_room_says_so_to_newcomers_only(room, mate, store):
    inside = mate("Iga")
    store.close_room()
    try:
        assert "zamknięta" in mate().join("Late")["refused"]["pl"]
        assert "The room is closed" in ask(room, "/voila/render/play.ipynb", come_in(room)).text
        assert ask(room, "/voila/render/none.ipynb", inside.cookie).status == 404
        assert inside.send(event()) == {"stored": True}
    finally:
        store.close_room(False)


def test_a_vote_is_open_while_the_teachers_page_shows_it(room, mate, store):
    uma, teacher = mate("Uma"), mate(cookie=come_in(room, room.teacher))
    assert "refused" in uma.ask("vote", key="k", choice=0)
    teacher.hello()
    teacher.ask("poll", key="k", options=["7", "9"])
    uma.hear_until(lambda state: state["poll"])
    assert "refused" in mate().ask("vote", key="k", choice=0)
    assert "refused" in uma.ask("vote", key="k", choice=2)
    for choice in (0, 1):
        uma.ask("vote", key="k", choice=choice)
    teacher.hear_until(lambda state: state["turnout"]["voted"] == 1)
    assert store.polls.tally("k", 2) == [0, 1]
    teacher.close()
    uma.hear_until(lambda state: not state["poll"])
    uma.socket.send(json.dumps({"do": "poll", "key": "mine", "options": []}))
    assert closing_code(uma) == MALFORMED


def test_only_the_rooms_own_pages_have_a_line_and_only_for_its_messages(mate):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        mate(origin="http://another.example")
    assert closing_code(mate(cookie="")) == NOT_THIS_CLASS
    many = {"do": "events", "lesson": "", "mark": "", "events": [event()] * 101}
    join = {"do": "join", "name": "A", "fresh": "a" * 32, "browser": {"all": 1}}
    for text in ["", "[]", "[" * 50_000, '{"do": "pause"}', json.dumps(many), json.dumps(join)]:
        (each := mate()).socket.send(text)
        assert closing_code(each) == MALFORMED
    with pytest.raises((OSError, ValueError, websocket.WebSocketException)):
        mate("Huge").send(event(entry="x" * MOST_BYTES))


def test_a_flood_waits_for_its_turns_and_the_others_do_not(mate, store):
    flood, calm, many = mate("Flood"), mate("Calm"), 5 * AT_ONCE
    for n in range(many):
        message = {"do": "events", "lesson": "lesson", "mark": "", "events": [event(str(n))]}
        flood.socket.send(json.dumps(message))
    assert calm.send(event()) == {"stored": True}
    assert len(list(store.work.journal(pupil(store, "Flood").id, "lesson"))) < many
    flood.socket.shutdown()


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux limits another process's files.")
def test_a_full_disk_is_said_to_both_and_nothing_is_acknowledged(room, mate, store):
    ada, teacher = mate("Ada"), mate(cookie=come_in(room, room.teacher))
    teacher.hello()
    usual = room.python().rlimit(psutil.RLIMIT_FSIZE)
    room.python().rlimit(psutil.RLIMIT_FSIZE, (10_000, usual[1]))
    try:
        assert ada.send(event()) == {"unstored": True}
        teacher.hear_until(lambda state: state["trouble"])
        assert "disk full" in teacher.state["trouble"]["en"]
        assert "disk full" in room.log()
    finally:
        room.python().rlimit(psutil.RLIMIT_FSIZE, usual)
    assert ada.hello()["have"] == []
    assert ada.send(event()) == {"stored": True}
    teacher.hear_until(lambda state: not state["trouble"])


def test_the_pupils_link_opens_none_of_the_teachers_pages(room):
    cookie, code = come_in(room), urlsplit(room.url).path
    names = ["teacher", "live", "key", "copy", "linked"]
    spellings = ["{}.ipynb", "./{}.ipynb", "ru/../{}.ipynb", "/{}.ipynb", "{}.ipynb/", "{}.IPYNB"]
    spellings += ["{}%2Eipynb", "ru%2F..%2F{}.ipynb", "ru%5C..%5C{}.ipynb", "%3Cown%3E/{}.ipynb"]
    spellings += ["{}.ipynb.", "{}.ipynb%20", "{}.ipynb/.", "{}.ipynb?teacher=1"]
    paths = [each.format(name) for name in names for each in spellings] + ["marks.csv"]
    for start in ("/voila/render/", "/voila/files/", f"{code}/"):
        for path in paths:
            answer = ask(room, start + path, cookie)
            while answer.status == 302:
                answer = ask(room, answer.getheader("Location").strip(), cookie)
            assert answer.status in (403, 404), start + path
    assert ask(room, f"{code}/phone", cookie).status == 403
    assert "teacher.ipynb" not in ask(room, f"{code}/board", cookie).text
    assert room.kernels() == []


def test_the_teacher_gets_in_by_address_typed_code_or_phone(room):
    secret, code = urlsplit(room.teacher).path, urlsplit(room.url).path
    assert ask(room, secret).getheader("Location") == "/voila/render/live.ipynb"
    typed = ask(room, f"/enter?code={secret[1:].upper()}&page=phone")
    cookie = f"{typed.getheader('Set-Cookie').partition(';')[0]}; {come_in(room)}"
    assert room.teacher in ask(room, typed.getheader("Location"), cookie).text
    assert secret not in ask(room, f"{code}/board", cookie).text
    assert ask(room, "/voila/render/marks.csv", cookie).text == "secret"
    assert ask(room, "/voila/render/key.ipynb", cookie).status == 200
    with closing(Classmate(room, cookie=cookie)) as teacher:
        teacher.hello()
        assert teacher.state["standing"] == "teacher"
