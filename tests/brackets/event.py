"""A stage played in memory, driven as the services drive a stored one."""

from dataclasses import replace

from splinkscore.brackets import edits
from splinkscore.brackets.chain import StagePlan
from splinkscore.brackets.facts import MatchResult, StageFacts
from splinkscore.brackets.formats import FORMATS
from splinkscore.brackets.progress import Draw, compute_progress
from splinkscore.brackets.replanning import CHANGEABLE, change_settings
from splinkscore.brackets.tiebreaks import TIEBREAKS

FIXED_SIDES = [key for key, format_ in FORMATS.items() if not format_.mixes]
"""The formats in which an entrant is a side. The mixer has tests of its own."""


def link(key, takes=None, **settings):
    return StagePlan(FORMATS[key], FORMATS[key].clean(settings), takes)


class Event:
    def __init__(self, key, count, **settings):
        format_, cleaned, _ = link(key, **settings)
        self.draw, self.facts = Draw(format_, count, cleaned), StageFacts()
        self.step()

    def step(self):
        """Returns the keys of the matches that became void."""
        self.progress = compute_progress(self.draw, self.facts)
        self.draw, self.states = self.progress.draw, self.progress.states
        held = self.facts.begun | {key: r.seeds for key, r in self.facts.results.items()}
        void = {
            key
            for key, seeds in held.items()
            if not self.states[key].keeps_match(seeds, begun=True)
        }
        for key in void:
            self.facts.results.pop(key, None)
            self.facts.begun.pop(key, None)
        return void

    def note(self, **facts):
        self.facts = replace(self.facts, **facts)
        return self.step()

    @property
    def ready(self):
        return [key for key, state in self.states.items() if state.ready]

    @property
    def pairings(self):
        return [self.states[key].playing for key in self.ready]

    @property
    def places(self):
        return [self.progress.places.get(seed) for seed in range(1, self.draw.count + 1)]

    @property
    def rows(self):
        return {row.seed: row for row in self.progress.standings}

    @property
    def played(self):
        return [state.order for state in self.states.values() if state.contested]

    def find(self, *seeds):
        """The first open fixture with these seeds in it, or else the last decided one."""
        keys = [key for key, state in self.states.items() if set(seeds) <= set(state.seeds)]
        return next((key for key in keys if not self.states[key].kind), keys[-1])

    def state(self, *seeds):
        return self.states[self.find(*seeds)]

    def begin(self, *seeds):
        key = self.find(*seeds)
        self.facts.begun[key] = self.states[key].playing

    def record(self, key, totals):
        sign = -1 if self.facts.lowest_wins else 1
        places = [
            1 + sum(sign * t > sign * own for t in totals.values()) for own in totals.values()
        ]
        self.facts.begun.pop(key, None)
        self.facts.results[key] = MatchResult(tuple(totals), tuple(places), tuple(totals.values()))

    def score(self, totals, key=None):
        self.record(key or self.find(*totals), totals)
        return self.step()

    def finish(self, *order, key=None):
        return self.score({seed: 100 - 10 * at for at, seed in enumerate(order)}, key)

    def play_ready(self, order=sorted):
        assert self.ready, "stalled"
        for key in self.ready:
            seeds = order(self.facts.begun.get(key, self.states[key].playing))
            self.record(key, {seed: 100 - 10 * at for at, seed in enumerate(seeds)})
        self.step()

    def play_out(self, order=sorted):
        while not self.progress.over:
            self.play_ready(order)
        return self

    def no_show(self, key, *seeds):
        self.facts.no_shows.setdefault(key, set()).update(seeds)
        return self.step()

    def rule(self, key, *order):
        self.facts.rulings[key] = edits.check_ruling(self.states[key], order)
        return self.step()

    def withdraw(self, seed):
        self.facts.withdrawn[seed] = edits.withdraw(self.draw, self.facts, seed)
        return self.step()

    def reinstate(self, seed):
        for key in edits.reinstate(self.draw, self.facts, seed):
            self.facts.no_shows.setdefault(key, set()).add(seed)
        del self.facts.withdrawn[seed]
        return self.step()

    def admit(self):
        admission = edits.best_late_entry(self.draw, self.facts)
        self.draw = admission.draw
        for key in admission.missed:
            self.facts.no_shows.setdefault(key, set()).add(self.draw.count)
        return self.step()

    def swap(self, one, other):
        self.draw = edits.swap(self.draw, self.facts, one, other)
        return self.step()

    def replan(self, settings):
        self.draw = change_settings(self.draw, self.facts, self.draw.format.clean(settings))
        return self.step()

    def finish_now(self, totals_of):
        """`totals_of` gives the totals on which a begun match's seeds stop."""
        for key, seeds in list(self.facts.begun.items()):
            self.record(key, totals_of(seeds))
        return self.note(finished_early=True)


def other_settings(settings, rng):
    """Each setting that may change after the draw, at random."""
    changes = {key: rng.random() < 0.5 for key in CHANGEABLE if type(settings.get(key)) is bool}
    changes |= {"rounds": rng.randint(1, 4), "tiebreaks": rng.sample(list(TIEBREAKS), 2)}
    return {key: changes.get(key, value) for key, value in settings.items()}


def shuffled(rng):
    return lambda seeds: rng.sample(seeds, len(seeds))
