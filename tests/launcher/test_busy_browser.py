"""Jupyter's scripts have deadlines that a busy browser misses. Each test misses one on purpose."""

import pytest

from tests.launcher.test_server import count

# The request for the widgets' state leaves when `due()` says so.
HOLD_THE_STATE = """
const [send, later] = [WebSocket.prototype.send, setTimeout.bind(window)];
const when = (due, act) => (due() ? act() : later(when, 10, due, act));
const holdTheState = (due) => {
    WebSocket.prototype.send = function (data) {
        const text = typeof data === "string" ? data : new TextDecoder().decode(data);
        window.askedAgain ||= text.includes('"request_state"');
        if (!text.includes('"request_states"')) return send.call(this, data);
        const asked = performance.now();
        when(() => due(performance.now() - asked), () => send.call(this, data));
    };
};
"""
# The manager looks for a model every 100 ms. Its second look comes after the models, and late.
LATE_LOOK = """
const restored = () => window.jupyterapp?.widgetManager.restoredStatus;
const now = Date.now;
Date.now = () => now() + (restored() ? 3000 : 0);
window.setTimeout = (act, ms, ...rest) =>
    ms === 100 ? when(restored, () => act(...rest)) : later(act, ms, ...rest);
holdTheState(() => window.jupyterapp);
"""
SLOW_SCRIPT = """
window.Blob = class extends Blob {
    constructor(parts, options) {
        const wait = "await new Promise((done) => setTimeout(done, 2200));";
        super(options?.type === "text/javascript" ? [wait, ...parts] : parts, options);
    }
};
"""
SLOW_STATE = "holdTheState((waited) => waited > 4200);"


@pytest.mark.parametrize(
    "delay", [LATE_LOOK, SLOW_SCRIPT, SLOW_STATE], ids=["model", "script", "state"]
)
def test_a_page_that_misses_a_deadline_answers_with_nothing_fetched_twice(samples, page, delay):
    loads = []
    page.on("domcontentloaded", lambda _: loads.append(1))
    page.add_init_script(HOLD_THE_STATE + delay)
    page.goto(samples.url)
    count(page, 1)
    assert len(loads) == 1
    assert not page.evaluate("window.askedAgain")
