// The table itself: the bar, the seats, the middle, the words and the hand.
import { control, picture, submitButton, submitting } from "../../core/static/controls.js";
import { h } from "../../core/static/dom.js";
import { drawOdds } from "./odds.js";

/** @import { TableView } from "./table.js" */

/**
 * @param {TableUpdate} update
 * @param {BoardScene} scene
 */
export function showsOdds(update, scene) {
  return Boolean(update.odds && scene.hand && !scene.keys);
}

/**
 * @param {TableView} view
 * @param {TableUpdate} update
 * @param {BoardScene} scene
 * @param {{refusal: string, time: string, odds?: Odds, beforeResult: boolean}} now
 */
export function drawBoard(view, update, scene, now) {
  const [mine, ...others] = scene.seats;
  const side = others.length < 2 ? 0 : others.length < 6 ? 1 : 2;
  /** @type {[string, SeatFace[]][]} */
  const sides = [
    ["left", others.slice(0, side)],
    ["top", others.slice(side, others.length - side)],
    ["right", others.slice(others.length - side)],
  ];
  const tools = (update.tools ?? []).map((tool) =>
    tool.forTurn && now.beforeResult ? { ...tool, off: true } : tool,
  );
  const withOdds = showsOdds(update, scene);
  const aids = tools.filter((tool) => tool.aid);
  const held = scene.hand?.cards.length ?? 0;
  return [
    drawBar(view, { ...update, tools }, scene, now.time),
    update.hints?.map((hint) => h("p.hint", {}, picture(view, tools[0].icon, "icon"), hint)),
    h(
      "div.felt",
      { tabindex: "-1", "data-others": String(others.length), "data-with-odds": withOdds },
      h(
        "div.others",
        {},
        sides.map(([name, seats]) =>
          h(
            `div.side.${name}`,
            {},
            seats.map((seat) => drawSeat(view, seat, true)),
          ),
        ),
      ),
      h("div.middle", {}, view.blocks(...scene.middle)),
      drawTalk(view, scene, now.refusal),
      h(
        "div.mine",
        {
          style: `--cards: ${held || 1}`,
          "data-holds": scene.keys ? "keys" : scene.hand && "hand",
          "data-roomy": held < 5 && !aids.length && !mine.out,
          "data-with-odds": withOdds,
          "data-with-aids": aids.length > 0,
        },
        drawSeat(view, mine, false),
        drawHand(view, scene),
        withOdds && update.odds && drawOdds(view, update.odds, scene, now.odds),
        aids.map((tool) => control(view, tool, "tool")),
      ),
    ),
  ];
}

/**
 * @param {TableView} view
 * @param {TableUpdate} update
 * @param {BoardScene} scene
 * @param {string} time
 */
function drawBar(view, update, scene, time) {
  const { clock, goal, home } = update;
  return h(
    "div.bar",
    {},
    home && control(view, home, "tool"),
    goal
      ? h("b.goal", {}, goal)
      : h("span.title", {}, h("b", {}, scene.title), " ", h("span", {}, scene.heading)),
    clock &&
      h("span.clock", { role: "timer", "aria-label": clock.label }, [
        picture(view, clock.art, "icon"),
        time,
      ]),
    update.tools?.map((tool) => control(view, tool, "tool")),
  );
}

/**
 * @param {TableView} view
 * @param {SeatFace} seat
 * @param {boolean} withCards
 */
function drawSeat(view, seat, withCards) {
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
      "data-face-up": withCards && !seat.out && seat.open,
    },
    h("span.portrait", { "data-spot": `seat-${seat.seat}` }, [
      picture(view, seat.face, "face"),
      picture(view, seat.crown, "crown"),
    ]),
    h("bdi.name", {}, seat.name),
    h(
      "span.score",
      { role: "img", "aria-label": score.label, "data-spot": `score-${seat.seat}` },
      picture(view, score.art, "token"),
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
        seat.cards.map((art) => h("span", {}, picture(view, art, "card"))),
      ),
  );
}

/**
 * @param {TableView} view
 * @param {BoardScene} scene
 * @param {string} refusal
 */
function drawTalk(view, scene, refusal) {
  const { verdict } = scene;
  return h(
    "div.talk",
    {},
    refusal
      ? h("p.refusal", {}, refusal)
      : h("p.told", { "data-hinted": scene.hinted }, scene.told),
    h(
      "div.ask",
      { "data-judged": Boolean(verdict) },
      scene.prompt && h("p.prompt", {}, scene.prompt),
      verdict &&
        h("p.verdict", { "data-solved": verdict.solved }, [
          picture(view, verdict.art, "icon"),
          verdict.text,
        ]),
      scene.vote && drawVote(view, scene.vote),
      scene.choices.length > 0 &&
        h(
          "div.choices",
          {},
          scene.choices.map((choice) => control(view, choice)),
        ),
    ),
  );
}

/**
 * @param {TableView} view
 * @param {Ballot} vote
 */
function drawVote(view, { fields, typed, submit, back }) {
  const oninput = (/** @type {Event} */ event) => view.fire(typed, event);
  return h(
    "form.vote",
    { onsubmit: submitting(view, submit), oninput },
    view.blocks(fields),
    submitButton(view, { label: submit.label }),
    control(view, back),
  );
}

/**
 * @param {TableView} view
 * @param {BoardScene} scene
 */
function drawHand(view, { hand, keys, seats, curtain, phase, vote }) {
  if (keys)
    return h(
      "div.keys",
      {},
      keys.map((key) => control(view, key)),
    );
  if (!hand) return null;
  const cards = hand.cards.map((card) => {
    const { act, key } = card;
    const why = card.why ?? hand.why;
    if (!why || !card.card)
      return h("span.held", { key }, picture(view, card.art, "card", card.label));
    return h(
      "button.held",
      {
        key,
        type: "button",
        "aria-label": card.badge ? `${card.label}, ${card.badge}` : card.label,
        "aria-disabled": act ? null : "true",
        "data-card": card.card,
        "data-picked": card.picked,
        "data-badged": Boolean(card.badge),
        "data-hinted": card.hinted,
        "data-barred": phase === "move" && Boolean(card.why),
        onclick: (/** @type {UIEvent & {currentTarget: Element}} */ event) => {
          if (!act) view.refuse(why, event.currentTarget);
          // A click with no count came from a key, and in a vote Enter is meant for the hands.
          else if (vote && !event.detail) view.refuse(vote.why, event.currentTarget);
          else view.fire(act, event);
        },
      },
      picture(view, card.art, "card"),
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
      "data-badged": hand.cards.some((card) => card.badge),
    },
    cards,
  );
}
