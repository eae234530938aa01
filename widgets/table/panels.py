"""The sheets that open over the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from kit.events import Event, Played
from kit.notation import card_of
from kit.words import Phrase, Text, _, all_of, languages
from widgets.core.address import Address, is_private
from widgets.core.screen import Data, act, button, icon
from widgets.core.settings import LABELS
from widgets.games.catalogue import PRESENTERS
from widgets.games.presenter import Presenter
from widgets.games.seats import shortened
from widgets.table.keeping import Kept, latest
from widgets.table.session import Session

LONGEST_LOG = 1000
PACES = {2.0: _("Slow"), 1.0: _("Normal"), 0.4: _("Fast"), 0.0: _("At once")}

# Translators: give the name of your own language, as its speakers write it.
LANGUAGE = _("English")


def opens(name: str, label: Text, picture: str, **looks: object) -> Data:
    return button(label, act("panel", name=name), picture, **looks)


def lookups(presenter: Presenter, **looks: object) -> list[Data]:
    return [
        opens("last", presenter.box.last, "last", **looks),
        opens("seen", _("Cards seen"), "eye", **looks),
        opens("log", _("Game log"), "log", **looks),
    ]


def language_buttons(lang: str) -> list[Data]:
    return [
        button(LANGUAGE.say(each), act("set", lang=each), pressed=each == lang, lang=each)
        for each in languages()
    ]


def open_file_button() -> Data:
    return button(_("Open a saved game"), act("choose_file"), "open")


def shelf_buttons(shelf: Iterable[Kept]) -> list[Data]:
    buttons = []
    for kept in shelf:
        session, game = kept.session, kept.session.state.game
        presenter = PRESENTERS[game.name](game, session.roster, kept.settings)
        label = _(
            "{game}: {names}. {standing}, move {n}",
            game=game.title,
            names=all_of(session.roster.names[seat] for seat in session.roster.people),
            standing=presenter.at_rest(session.state.view(None)).heading,
            n=len(session.states),
        )
        buttons.append(button(label, act("resume", name=session.name), "play"))
    return buttons


def menu(
    presenter: Presenter, pace: float, lang: str, first: Sequence[Data], shelf: Iterable[Kept]
) -> Data:
    settings = presenter.settings
    odds = ["odds"] if presenter.roster.people else []
    switches = [
        n for n in (*odds, "sound", "open_hands", "projector", *presenter.box.aids) if n in LABELS
    ]
    game = [
        *first,
        opens("new", _("New game"), "new"),
        opens("share", _("Share this deal"), "link"),
        button(_("Save to a file"), act("save"), "save"),
        open_file_button(),
        *lookups(presenter),
    ]
    paces = [
        button(label, act("set", pace=seconds), pressed=seconds == pace)
        for seconds, label in PACES.items()
    ]
    aids = [
        button(LABELS[name], act("set", **{name: not on}), pressed=on)
        for name in switches
        for on in [getattr(settings, name)]
    ]
    shelves = zip((_("Unfinished games"), _("Finished games")), latest(shelf), strict=True)
    return _panel(
        "menu",
        _("Menu"),
        _buttons(None, game, tiles=True),
        _buttons(_("Pace"), paces),
        _buttons(_("Extras"), aids),
        _buttons(_("Language"), language_buttons(lang)),
        *(_buttons(label, shelf_buttons(games)) for label, games in shelves if games),
    )


def rules(presenter: Presenter) -> Data:
    items = list(filter(None, presenter.box.rules_card(presenter.game)))
    return _panel("rules", _("Rules"), {"kind": "list", "items": items})


def _happened(presenter: Presenter, session: Session) -> list[Sequence[Event]]:
    """The events of each state, as far as a round's end that is still on the screen."""
    events = [state.events for state in session.states]
    if (end := session.unread) is None:
        return [*events]
    return [*events[:end], presenter.closing(events[end])]


def _seen(session: Session) -> Counter[object]:
    if (end := session.unread) is None:
        return Counter(session.state.seen)
    before, after = session.states[end - 1 : end + 1]
    last = [card_of(event.move) for event in after.events if isinstance(event, Played)]
    return Counter([*before.seen, *last])


def game_log(presenter: Presenter, session: Session) -> Data:
    happened = _happened(presenter, session)
    told = [presenter.story(events) for events in happened[-LONGEST_LOG:] if events]
    if not told:
        return _panel("log", _("Game log"), _text(_("Nothing has been played yet.")))
    start = max(len(happened) - LONGEST_LOG, 0) + 1
    return _panel(
        "log", _("Game log"), {"kind": "list", "items": told, "start": start, "log": True}
    )


def last_taken(presenter: Presenter, session: Session) -> Data:
    for events in reversed(_happened(presenter, session)):
        for event in events:
            if cards := presenter.taken(event):
                return _panel("last", presenter.box.last, cards, _text(presenter.story([event])))
    return _panel("last", presenter.box.last, _text(_("Nobody has taken any cards yet.")))


def cards_seen(presenter: Presenter, session: Session) -> Data:
    seen = _seen(session)
    cards = [
        {
            **presenter.card(card),
            "caption": _("{seen} of {copies}", seen=seen[card], copies=copies),
            "pips": [place < seen[card] for place in range(copies)] if copies <= 8 else None,
        }
        for card, copies in presenter.game.deck.counts.items()
    ]
    title = _("Cards seen")
    about = _text(_("How many of each card have been played since the shuffle."))
    return _panel("seen", title, about, {"kind": "cards", "label": title, "cards": cards})


def share(session: Session, seat: int, address: Address) -> Data:
    state, title = session.state, _("Share this deal")
    if state.opening.prepared:
        why = _("This position was set up by hand, so it has no deal code. Share it as a file.")
        save = button(_("Save to a file"), act("save"), "save")
        return _panel("share", title, _text(why), _buttons(None, [save]))
    blocks = [copyable(_("Deal code"), str(state.deal))]
    how = _(
        "With the code {code}, the same players and the same rules, "
        "a friend in seat {n} gets the same cards.",
        code=shortened(str(state.deal)),
        n=seat + 1,
    )
    blocks.append(_text(how))
    if link := address.link_to(state, seat):
        blocks.append(copyable(_("Link"), link))
        if is_private(link):
            blocks.append(
                _text(_("The link works on this computer only. The code works anywhere."))
            )
    return _panel("share", title, *blocks)


def _panel(name: str, title: Phrase, *blocks: Data) -> Data:
    return {"name": name, "title": title, "blocks": blocks}


def _text(text: Phrase | None) -> Data:
    return {"kind": "text", "text": text}


def _buttons(label: Phrase | None, buttons: list[Data], **looks: bool) -> Data:
    return {"kind": "buttons", "label": label, "buttons": buttons, **looks}


def copyable(label: Phrase, text: str) -> Data:
    copy = button(_("Copy"), act("copy", art=icon("check"), done=_("Copied.")), "link")
    return {"kind": "copy", "label": label, "text": text, "button": copy}
