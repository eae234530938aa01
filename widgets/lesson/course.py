"""A record for each lesson. The plans are model-written, and have not been tried in a classroom."""

from __future__ import annotations

from kit import FiveCucumbers, KvaKva
from kit.words import _
from widgets.games.cucumbers import tasks as cucumber_tasks
from widgets.games.cucumbers.box import BOX as CUCUMBERS
from widgets.games.kvakva import tasks as kvakva_tasks
from widgets.games.kvakva.box import BOX as KVAKVA
from widgets.games.kvakva.box import PLUS_CARDS
from widgets.lesson.record import Lesson, Step

MEET, COUNT = _("Meet chance"), _("Count it")
JUDGE, MAKE = _("Judge it"), _("Make your own")

_COURSE = [
    Lesson(
        notebook="01-five-cucumbers",
        title=FiveCucumbers.title,
        ages=f"{CUCUMBERS.age}+",
        game=FiveCucumbers(),
        tasks=cucumber_tasks.following,
        goals=_(
            "Pupils know which cards they may play, and why the last trick is the one to avoid."
        ),
        steps=[
            Step(
                10,
                _(
                    "Work through the first challenges together. Pupils point at a card before "
                    "you play it."
                ),
            ),
            Step(10, _("Pairs finish the challenges. With one screen, go on together.")),
            Step(
                5, _("Play a round with open hands. The class votes on each card."), shows="table"
            ),
            Step(15, _("Fours play with paper cards, tokens and a rules card."), shows=None),
            Step(5, _("The worksheet."), shows=None),
        ],
        ask=[
            _("Which card would you like to hold in the last trick? How can you keep it?"),
            _("When is it good to take a trick?"),
        ],
        wrong=[
            _(
                "“I can throw any low card.” Only the lowest. Lay the hand out in order, and "
                "point to its end."
            ),
            _(
                "“Taking a trick is bad.” Only the last one costs. Ask what the first six "
                "tricks gave anybody."
            ),
        ],
        easier=_("Deal four cards each, with open hands."),
        harder=_("Before each card, say which hands could still beat it."),
    ),
    Lesson(
        notebook="02-kva-kva",
        title=KvaKva.title,
        ages=f"{KVAKVA.age}+",
        game=KvaKva(),
        tasks=kvakva_tasks.adding,
        goals=_("Pupils add and subtract small numbers, keep a running sum, and say it aloud."),
        steps=[
            Step(
                8,
                _(
                    "Do the first three challenges together. The class counts the frog's hops "
                    "aloud."
                ),
            ),
            Step(
                12,
                _(
                    "Pairs play with the plus cards only. They move a counter along the paper "
                    "number line."
                ),
                shows=None,
            ),
            Step(8, _("Meet the minus cards, the zero and the Queen.")),
            Step(12, _("Play with the whole deck."), shows=None),
            Step(5, _("The worksheet."), shows=None),
        ],
        ask=[
            _("Where is the frog now? How far is it to nine?"),
            _("Which pad is a safe place to leave the frog?"),
        ],
        wrong=[
            _(
                "The sum is one too small, because the child counted the starting pad. Count "
                "the hops, with a finger."
            ),
            _(
                "“A 0 changes nothing.” In sums that is right, so praise it. In this game the 0 "
                "sends the frog home."
            ),
        ],
        easier=_("Keep to the plus cards. On a screen, turn on the dots."),
        harder=_("Make 12 in place of 9, or score each card's number."),
        codes="Common Core 1.OA.C.6, 7.NS.A.1",
    ),
    Lesson(
        notebook="03-make-nine",
        title=_("Which card do I need, and will it come?"),
        ages="7–10",
        stage=MEET,
        game=KvaKva(players=2, deck=PLUS_CARDS),
        tasks=kvakva_tasks.making_nine,
        goals=_(
            "Pupils find a missing number, use the words certain, possible and impossible, and "
            "read a bar graph."
        ),
        steps=[
            Step(
                5,
                _("The frog hops along the number line. The class counts the hops to nine."),
                shows="table",
            ),
            Step(
                7, _("Part 2, then exercises 1 and 2: everybody holds up the missing paper card.")
            ),
            Step(
                13,
                _("Pairs play with paper cards and a number line. Use the plus cards only."),
                shows=None,
            ),
            Step(7, _("Add the zeros and the minus cards."), shows=None),
            Step(
                8,
                _(
                    "Parts 3 to 5: vote on certain, possible or impossible. Guess, deal 20 and "
                    "read the graph."
                ),
            ),
            Step(5, _("The worksheet is the exit slip."), shows=None),
        ],
        ask=[
            _("How did you know which card was missing?"),
            _("What could we change to make a 4 certain? To make it impossible?"),
        ],
        wrong=[
            _(
                "The card is one too big, because the child counted the starting pad. Count the "
                "hops, with a finger."
            ),
            _(
                "“Certain”, for something that is only likely. Hold up the odd card, and ask if "
                "it could come."
            ),
        ],
        easier=_("Start the frog on 5 or more, so that there are few hops to count."),
        harder=_("Find all the pairs of cards that take the frog from 3 to 9."),
        codes="Common Core 1.OA.D.8, 2.MD.D.10, 7.SP.C.5",
    ),
    Lesson(
        notebook="04-am-i-due-a-15",
        title=_("Three hands without a 15: is one due?"),
        ages="11–14",
        stage=MEET,
        game=FiveCucumbers(rounds=10),
        tasks=cucumber_tasks.tallying,
        goals=_(
            "Pupils see that small samples vary and large ones settle, and that a fresh shuffle "
            "has no memory."
        ),
        steps=[
            Step(
                8,
                _("Play a few guided tricks, so that everybody knows what a 15 is good for."),
                shows="rules",
            ),
            Step(4, _("Part 1: everybody writes down both predictions. Lock in the class's own.")),
            Step(
                10,
                _(
                    "Each pair tallies ten different deals: from its own worksheet, with paper "
                    "cards, or in part 2."
                ),
                shows=None,
            ),
            Step(4, _("Type each pair's count into the pool. Look at the spread."), shows="pool"),
            Step(3, _("Part 3: deal 10,000, and compare it with the pool.")),
            Step(8, _("Part 4: the tree for two cards out of six.")),
            Step(5, _("Part 5: what follows a drought?")),
            Step(3, _("The exit question.")),
        ],
        ask=[
            _("Two pairs got very different counts. Did one of them make a mistake?"),
            _("How could the deck know what you were dealt last time?"),
        ],
        wrong=[
            _(
                "“One is due.” Shuffle in front of the class, and ask which card remembers. "
                "Then show part 5."
            ),
            _("“It is 50%: a 15 or none.” Ask if the same goes for being dealt all four 15s."),
        ],
        easier=_(
            "Answer part 4 yourself, at the front. Spend the time on the pool and the 10,000 deals."
        ),
        harder=_("Part 6: the frog's deck does remember. What is the difference?"),
        codes="Common Core 7.SP.C.6–7; GCSE P1–P3, P5",
        samples=_("Hands with a 15"),
    ),
    Lesson(
        notebook="05-counting-hands",
        title=_("Why is it not 7 × 4/60?"),
        ages="13–16",
        stage=COUNT,
        game=FiveCucumbers(rounds=1),
        tasks=cucumber_tasks.pairing,
        goals=_(
            "Pupils use a tree, the complement and combinations, and know when chances may be "
            "added."
        ),
        steps=[
            Step(5, _("Part 1: hear Duck's argument, and lock in both predictions.")),
            Step(7, _("Part 2: deal fifteen cards until a hand has no 15.")),
            Step(
                10,
                _("Part 3: pairs lay out all the pairs of six paper cards, then follow the tree."),
            ),
            Step(10, _("Part 4: count the real deck.")),
            Step(13, _("The worksheet, or the exercises."), shows=None),
            Step(5, _("The exit question.")),
        ],
        ask=[
            _("What would Duck's rule say about sixteen cards?"),
            _("Why is the opposite easier to count?"),
        ],
        wrong=[
            _("Adding the chances. Ask which hand was counted twice."),
            _("Using the same fraction for both cards. Take the first card away, and count again."),
        ],
        easier=_("Stay with the six cards, and list every pair."),
        harder=_("Part 5, then exercises 5 and 6."),
        codes="Common Core 7.SP.C.8, HSS-CP.B.7–9; GCSE P6–P8",
    ),
    Lesson(
        notebook="06-what-a-discard-tells",
        title=_("They threw a 6: what do they hold?"),
        ages="15–18",
        stage=COUNT,
        game=FiveCucumbers(players=2, rounds=1),
        tasks=cucumber_tasks.conditioning,
        goals=_(
            "Pupils find conditional chances from a two-way table, and tell P(A | B) from P(B | A)."
        ),
        steps=[
            Step(
                5, _("Play two tricks with open hands. Who had to throw which card?"), shows="table"
            ),
            Step(8, _("Parts 1 and 2: predict, then keep only the deals that fit.")),
            Step(14, _("Parts 3 and 4: the small deck, the table and Bayes' rule.")),
            Step(8, _("Parts 5 and 6: another habit, and the missing 1s.")),
            Step(10, _("The worksheet, or the exercises."), shows=None),
            Step(5, _("The exit question.")),
        ],
        ask=[
            _("Which hands has the 6 ruled out?"),
            _("What do you assume about how Duck plays?"),
        ],
        wrong=[
            _("Dividing by everything. Cover the rows that do not fit with a sheet of paper."),
            _(
                "Turning the condition round. Have the pupil say “out of those that…” before "
                "dividing."
            ),
        ],
        easier=_("Use the small deck, and exercises 1 and 2."),
        harder=_("Exercises 4 to 6."),
        codes="Common Core HSS-CP.A.2–5, B.6; GCSE P9",
    ),
    Lesson(
        notebook="07-bad-move-or-bad-luck",
        title=_("Bad move, or bad luck?"),
        ages="15–18",
        stage=JUDGE,
        game=FiveCucumbers(rounds=1),
        deal="same for all",
        tasks=cucumber_tasks.expecting,
        goals=_(
            "Pupils work out an expected value, and judge a move by what was known when it was "
            "made."
        ),
        steps=[
            Step(
                7,
                _(
                    "Everybody plays the same deal, from the table's link. With one screen, "
                    "vote on each card."
                ),
                shows="table",
            ),
            Step(5, _("Part 2: vote on the card at trick six, and lock it in.")),
            Step(10, _("Part 3: pairs work out the expected cucumbers of both cards.")),
            Step(6, _("Part 4: see Duck's hand, then deal 1,000 other possible ones.")),
            Step(11, _("Part 5: compare two strategies on identical deals.")),
            Step(6, _("Exercise 7: defend a choice, and name what it assumes of the opponent.")),
        ],
        ask=[
            _("You all had the same cards. Why did you not all end alike?"),
            _("Would you play the same card again, knowing only what you knew then?"),
        ],
        wrong=[
            _("“It lost, so it was wrong.” Deal 1,000 other hands for both moves."),
            _(
                "The likeliest value, given as the expected one. Ask for the total of 57 games, "
                "one for each card."
            ),
        ],
        easier=_(
            "Pupils count only the chance of taking the last trick. You work out the two means."
        ),
        harder=_("Exercises 4 to 6: when is the lower mean the worse move?"),
        codes="Common Core HSS-MD.A.1–4, B.5",
    ),
    Lesson(
        notebook="08-is-it-fair",
        title=_("Is the game fair?"),
        ages="15–18",
        stage=JUDGE,
        game=FiveCucumbers(rounds=1),
        tasks=cucumber_tasks.testing,
        goals=_(
            "Pupils read a 95% interval, relate its width to the sample's size, and test a "
            "claim by simulation."
        ),
        steps=[
            Step(
                8,
                _(
                    "Parts 1 and 2: predict. Each pupil plays 100 rounds and hands in the line, "
                    "or uses the worksheet."
                ),
            ),
            Step(
                7,
                _("Pool the results. Who could have told alone that the seat matters?"),
                shows="pool",
            ),
            Step(10, _("Part 3: what an interval means.")),
            Step(12, _("Part 4: could it be luck?")),
            Step(8, _("Part 5: fair is not the same as skilful.")),
            Step(5, _("The exit question.")),
        ],
        ask=[
            _("Your interval holds 25%. Have you shown that the seat is fair?"),
            _("Why must we choose the number of rounds before we look?"),
        ],
        wrong=[
            _(
                "“No evidence of a difference, so there is none.” Set that pupil's interval "
                "beside the pool's."
            ),
            _("“The p-value is the chance that it is fair.” Ask what the spinner assumed."),
        ],
        easier=_("Leave out part 4. Ask only whether the interval holds 25%."),
        harder=_("Exercises 5 and 7: many tests, and a study of real players."),
        codes="Common Core HSS-MD.B.6, HSS-IC.A.2",
        samples=_("Last tricks taken by the first leader"),
    ),
    Lesson(
        notebook="09-write-a-bot",
        title=_("Can your own bot beat ours?"),
        ages="14+",
        stage=MAKE,
        game=FiveCucumbers(rounds=1),
        tasks=cucumber_tasks.botting,
        goals=_(
            "Pupils write a strategy as a Python function, and compare it fairly. Each computer "
            "needs JupyterLab."
        ),
        steps=[
            Step(8, _("The worksheet: pupils think as a bot does."), shows=None),
            Step(10, _("Parts 1 and 2: what a bot sees, and a first bot.")),
            Step(10, _("Part 3: why both bots get the same deals.")),
            Step(24, _("Part 4: pairs write and tune a bot in JupyterLab."), shows=None),
            Step(8, _("The final: announce a new seed, and everybody measures once."), shows=None),
        ],
        ask=[
            _("Can you say your strategy so exactly that I could play it?"),
            _("Why was your score in the final worse than in practice?"),
        ],
        wrong=[
            _(
                "Returning a card that may not be played. Read the message together, and choose "
                "from the legal moves."
            ),
            _("Trusting a small gain. Ask whether the interval holds 0."),
        ],
        easier=_("Change only the number in the given bot."),
        harder=_("Use the unseen cards, or write a bot for Kva-Kva."),
        codes="Common Core HSS-MD.B.7, HSS-IC.B.5",
    ),
    Lesson(
        notebook="10-change-the-rules",
        title=_("What makes a good game?"),
        ages="12+",
        stage=MAKE,
        game=KvaKva(),
        tasks=kvakva_tasks.designing,
        goals=_(
            "Pupils change one rule, predict its effect, and measure a game's length and luck."
        ),
        steps=[
            Step(8, _("Part 1: predict and measure the length of a game.")),
            Step(7, _("Part 2: a way to measure luck.")),
            Step(
                15,
                _("Part 3: groups choose whom their game is for, and try rules in the workshop."),
            ),
            Step(10, _("Groups swap games, and play them."), shows=None),
            Step(
                5,
                _("Each group gives one number, and one thing that the bots could not tell."),
                shows=None,
            ),
        ],
        ask=[
            _("Whom is your game for? How much luck do they want?"),
            _("What did you expect, and what surprised you?"),
        ],
        wrong=[
            _("Changing three rules at once. Ask which one did it."),
            _("“Less luck is always better.” Ask who would play against a parent who never loses."),
        ],
        easier=_("Change only the number of cards in a hand. Start with the worksheet."),
        harder=_("Design a deck in which the better player wins as often as possible."),
        codes="Common Core 7.SP.C.7",
    ),
]
LESSONS = {lesson.notebook: lesson for lesson in _COURSE}
RULES_LESSONS = {lesson.game.name: lesson for lesson in _COURSE if not lesson.stage}
"""By the name of the game that each teaches."""
