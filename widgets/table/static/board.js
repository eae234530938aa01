// The table itself: the bar, the seats, the middle, the words and the hand.
import { control, picture } from "./controls.js";
import { h } from "./dom.js";
import { drawOdds } from "./odds.js";
import { drawPart } from "./parts.js";

/**
 * @param {Pen} pen
 * @param {Update} update
 * @param {BoardScene} scene
 * @param {{refusal: string, time: string, odds?: Odds, beforeResult: boolean}} now
 */
export function drawBoard(pen, update, scene, now) {
  const [mine, ...others] = scene.seats;
  const side = others.length < 2 ? 0 : others.length < 6 ? 1 : 2;
  /** @type {[string, Seat[]][]} */
  const sides = [
    ["left", others.slice(0, side)],
    ["top", others.slice(side, others.length - side)],
    ["right", others.slice(others.length - side)],
  ];
  const tools = update.tools.map((tool) =>
    tool.forTurn && now.beforeResult ? { ...tool, off: true } : tool,
  );
  return [
    drawBar(pen, { ...update, tools }, scene, now.time),
    update.hints?.map((hint) => h("p.hint", {}, picture(pen, update.tools[0].icon, "icon"), hint)),
    h(
      "div.felt",
      { tabindex: "-1", "data-others": String(others.length) },
      h(
        "div.others",
        {},
        sides.map(([name, seats]) =>
          h(
            `div.side.${name}`,
            {},
            seats.map((seat) => drawSeat(pen, seat, true)),
          ),
        ),
      ),
      h(
        "div.middle",
        {},
        scene.middle.map((part) => drawPart(pen, part)),
      ),
      drawTalk(pen, scene, now.refusal),
      h(
        "div.mine",
        { style: `--cards: ${scene.hand?.cards.length || 1}` },
        drawSeat(pen, mine, false),
        drawHand(pen, scene),
        update.odds && scene.hand && !scene.keys && drawOdds(pen, update.odds, scene, now.odds),
        tools.filter((tool) => tool.aid).map((tool) => control(pen, tool, "tool")),
      ),
    ),
  ];
}

/**
 * @param {Pen} pen
 * @param {Update} update
 * @param {Board} scene
 * @param {string} time
 */
function drawBar(pen, update, scene, time) {
  const { clock, goal, home } = update;
  return h(
    "div.bar",
    {},
    home && control(pen, home, "tool"),
    goal
      ? h("b.goal", {}, goal)
      : h("span.title", {}, h("b", {}, scene.title), " ", h("span", {}, scene.heading)),
    clock &&
      h("span.clock", { role: "timer", "aria-label": clock.label }, [
        picture(pen, clock.art, "icon"),
        time,
      ]),
    update.tools.map((tool) => control(pen, tool, "tool")),
  );
}

/**
 * @param {Pen} pen
 * @param {Seat} seat
 * @param {boolean} withCards
 */
function drawSeat(pen, seat, withCards) {
  const { score } = seat;
  return h(
    "div.seat",
    {
      key: seat.seat,
      role: "group",
      "aria-label": seat.name,
      "aria-current": seat.active ? "true" : null,
      "data-seat": String(seat.seat),
      "data-out": Boolean(seat.out),
    },
    h("span.portrait", { "data-spot": `seat-${seat.seat}` }, [
      picture(pen, seat.face, "face"),
      picture(pen, seat.crown, "crown"),
    ]),
    h("bdi.name", {}, seat.name),
    h(
      "span.score",
      { role: "img", "aria-label": score.label, "data-spot": `score-${seat.seat}` },
      picture(pen, score.art, "token"),
      h("b", { key: score.text }, score.text),
    ),
    seat.out && h("b.out", {}, seat.out),
    withCards &&
      !seat.out &&
      h(
        "span.fan",
        {
          role: "img",
          "aria-label": seat.holds,
          "data-spot": `hand-${seat.seat}`,
          "data-open": seat.open,
        },
        seat.cards.map((art) => h("span", {}, picture(pen, art, "card"))),
      ),
  );
}

/**
 * @param {Pen} pen
 * @param {BoardScene} scene
 * @param {string} refusal
 */
function drawTalk(pen, scene, refusal) {
  const { verdict } = scene;
  return h(
    "div.talk",
    {},
    refusal
      ? h("p.refusal", {}, refusal)
      : h("p.told", { "data-hinted": scene.hinted }, scene.told),
    h(
      "div.ask",
      {},
      scene.prompt && h("p.prompt", {}, scene.prompt),
      verdict &&
        h("p.verdict", { "data-solved": verdict.solved }, [
          picture(pen, verdict.art, "icon"),
          verdict.text,
        ]),
      scene.vote && drawVote(pen, scene.vote),
      scene.choices.length > 0 &&
        h(
          "div.choices",
          {},
          scene.choices.map((choice) => control(pen, choice)),
        ),
    ),
  );
}

/**
 * @param {Pen} pen
 * @param {NonNullable<BoardScene["vote"]>} vote
 */
function drawVote(pen, { fields, typed, submit, back }) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (submit.act) pen.fire(submit.act, event);
  };
  return h(
    "form.vote",
    { onsubmit, oninput: (/** @type {Event} */ event) => pen.fire(typed, event) },
    drawPart(pen, fields),
    h("button.button", { type: "submit", "data-primary": true }, submit.label),
    control(pen, back),
  );
}

/**
 * @param {Pen} pen
 * @param {BoardScene} scene
 */
function drawHand(pen, { hand, keys, seats, curtain, phase, vote }) {
  if (keys)
    return h(
      "div.keys",
      {},
      keys.map((key) => control(pen, key)),
    );
  if (!hand) return null;
  const cards = hand.cards.map((card) => {
    const { act, key } = card;
    const why = card.why ?? hand.why;
    if (!why || !card.card)
      return h("span.held", { key }, picture(pen, card.art, "card", card.label));
    return h(
      "button.held",
      {
        key,
        type: "button",
        "aria-label": card.badge ? `${card.label}, ${card.badge}` : card.label,
        "aria-disabled": act ? null : "true",
        "data-card": card.card,
        "data-picked": card.picked,
        "data-hinted": card.hinted,
        "data-barred": phase === "move" && Boolean(card.why),
        onclick: (/** @type {UIEvent & {currentTarget: Element}} */ event) => {
          if (!act) pen.refuse(why, event.currentTarget);
          // A click with no count came from a key, and in a vote Enter is meant for the hands.
          else if (vote && !event.detail) pen.refuse(vote.why, event.currentTarget);
          else pen.fire(act, event);
        },
      },
      picture(pen, card.art, "card"),
      card.badge && h("b.badge", {}, card.badge),
    );
  });
  return h(
    "div.hand",
    {
      role: "group",
      "aria-label": hand.label,
      "data-spot": `hand-${seats[0].seat}`,
      "data-curtain": curtain,
    },
    cards,
  );
}
