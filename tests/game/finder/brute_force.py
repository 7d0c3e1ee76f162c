"""Every way to lay a phase, by trying every subset of a hand. It shares no code with the finder."""

from itertools import combinations


def gaps(kind, size, cards, exact):
    """How many more cards these normal ones need to be this group, or None if they cannot be."""
    numbers = [int(card[1:]) for card in cards]
    length = max(size, len(cards))
    if "colour" in kind and len({card[0] for card in cards}) > 1:
        return None
    if "parity" in kind and len({number % 2 for number in numbers}) > 1:
        return None
    if kind == "set" and len(set(numbers)) > 1:
        return None
    if "run" in kind and numbers:
        if len(set(numbers)) < len(numbers):
            return None
        length = max(size, max(numbers) - min(numbers) + 1)
    return None if exact and length > size else length - len(cards)


def outcomes(cards, phase, exact):
    """Each (normal cards used, gaps left, groups with no normal card) that the hand allows."""
    normal = [card for card in cards if card not in ("W", "S")]
    subsets = [
        (sum(1 << at for at in picked), [normal[at] for at in picked])
        for count in range(len(normal) + 1)
        for picked in combinations(range(len(normal)), count)
    ]
    ways = {(0, 0): 0}  # The fewest gaps, by the cards used and the number of empty groups.
    for kind, size in map(str.split, phase.split("+")):
        groups = [(bits, gaps(kind, int(size), picked, exact)) for bits, picked in subsets]
        groups = [group for group in groups if group[1] is not None]
        before, ways = ways, {}
        for (used, empty), so_far in before.items():
            for bits, more in groups:
                if not used & bits:
                    key = used | bits, empty + (not bits)
                    ways[key] = min(ways.get(key, 99), so_far + more)
    return {(used.bit_count(), total, empty) for (used, empty), total in ways.items()}
