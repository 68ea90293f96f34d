"""Steal time: what the host of a virtual machine takes from it. It ruins any latency figure."""

from pathlib import Path

MOST_STOLEN = 0.02
TRIES = 3


def _ticks():
    """Stolen and total processor time since boot. Only Linux tells, so elsewhere none is stolen."""
    stat = Path("/proc/stat")
    ticks = [int(word) for word in stat.read_text().split()[1:9]] if stat.exists() else [0]
    return ticks[-1], sum(ticks)


def undisturbed(label, turn):
    """Calls `turn()`, prints its result with the share of time stolen, and returns the result.

    A spoiled turn is repeated. If every try is spoiled, the least disturbed one counts.
    """
    tries = []
    for _try in range(TRIES):
        before, result, after = _ticks(), turn(), _ticks()
        stolen = (after[0] - before[0]) / max(after[1] - before[1], 1)
        spoiled = stolen > MOST_STOLEN
        print(f"{label}: {result}, steal {stolen:.1%}{' (spoiled)' * spoiled}", flush=True)
        tries.append((stolen, result))
        if not spoiled:
            break
    return min(tries, key=lambda tried: tried[0])[1]
