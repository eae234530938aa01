"""Line icons for buttons, 24 by 24, in the colour of the text around them."""

from widgets.core.svg import svg, tag

_RING = "M2.5 12a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0"
_SPEAKER = "M3 9.5v5h3.5L11 19V5L6.5 9.5z"

_PATHS = {
    "undo": "M8 4L3.5 8.5 8 13M4 8.5h10.5a5.75 5.75 0 0 1 0 11.5H9",
    "redo": "M16 4l4.5 4.5L16 13M20 8.5H9.5a5.75 5.75 0 0 0 0 11.5H15",
    "rules": _RING + "M9 9.5c0-3.7 6-3.7 6 0c0 2-3 2-3 4M12 17v.1",
    "log": "M4 6h.5M4 12h.5M4 18h.5M9 6h11M9 12h11M9 18h7",
    "menu": "M4 6.5h16M4 12h16M4 17.5h16",
    "close": "M5.5 5.5l13 13M18.5 5.5l-13 13",
    "home": "M2.5 12L12 3.5l9.5 8.5M5 10v10.5h4.5V15h5v5.5H19V10",
    "new": "M7 2.5h10q2 0 2 2v15q0 2-2 2H7q-2 0-2-2v-15q0-2 2-2zM12 8.5v7M8.5 12h7",
    "save": "M12 3.5V15M7.5 10.5L12 15l4.5-4.5M4 16v2q0 2.5 2.5 2.5h11Q20 20.5 20 18v-2",
    "open": "M3 19V5h6l2 2.5h8V11M3 19l3.5-8H22l-3.5 8z",
    "link": "M9 15l6-6M11 6.5L13 4.5a4.5 4.5 0 0 1 6.5 6.5l-2 2"
    "M13 17.5l-2 2A4.5 4.5 0 0 1 4.5 13l2-2",
    "sound": _SPEAKER + "M15 9q2.5 3 0 6M18.5 6q5 6 0 12",
    "mute": _SPEAKER + "M15.5 9.25l5.5 5.5M21 9.25l-5.5 5.5",
    "eye": "M2 12C7 3 17 3 22 12C17 21 7 21 2 12zM9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "last": "M9.5 3H19q2 0 2 2v11q0 2-2 2H9.5q-2 0-2-2V5q0-2 2-2z"
    "M3.5 7v11q0 4 4 4H16M15.5 7.5l-3 3 3 3",
    "play": "M7 4.5v15L19.5 12z",
    "pause": "M6 5h3.5v14H6zM14.5 5H18v14h-3.5z",
    "step": "M5 5.5v13L15 12zM19 5.5v13",
    "skip": "M2.5 6.5v11L10 12zM10.5 6.5v11L18 12zM21.5 6.5v11",
    "again": "M20 14a8.2 8.2 0 1 1-1-6.5M20 3v5.5h-5.5",
    "hint": "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
    "check": "M4 13l5.5 5.5L20 6",
    "warning": "M12 3L2 20.5h20zM12 10v4M12 17.2v.1",
    "clock": _RING + "M12 6.5V12l4 2.5",
    "odds": "M19 5L5 19M4 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M14 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "review": "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6M7 10l2.2 2.2L13 8",
    "spread": "M5 20v-6M10 20V4M15 20V9M20 20v-3",
    "indent": "M3 12h13M11 7l5 5-5 5M20.5 5v14",
    "outdent": "M21 12H8M13 7l-5 5 5 5M3.5 5v14",
    "back": "M20 12H4.5M11 5l-7 7 7 7",
    "next": "M4 12h15.5M13 5l7 7-7 7",
    "star": "M12 2.8l2.8 5.9 6.4.8-4.7 4.5 1.2 6.4-5.7-3.1-5.7 3.1 1.2-6.4-4.7-4.5 6.4-.8z",
    "person": "M8 7.5a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4.5 21c0-8.5 15-8.5 15 0",
    "globe": _RING + "h19M12 2.5c-6 5-6 14 0 19c6-5 6-14 0-19",
}

ICONS: dict[str, str] = {
    name: svg(24, 24, tag("path", d=d), ink="currentColor") for name, d in _PATHS.items()
}
