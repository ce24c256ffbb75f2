"""Wrong and slow solutions, from lesson 16 on. Most are the printed solution, with a slip."""

from functools import cache
from math import isqrt

from tests.lessons import EXERCISES, last_call


def slips(name, *changes):
    [(solution, code)] = [(each.solution, each.code) for each in EXERCISES if each.name == name]
    for right, wrong in changes:
        assert right in solution, (name, right)
        exec(solution.replace(right, wrong), names := {"cache": cache, "isqrt": isqrt})
        yield names[last_call(code).args[1].id]


def drawn_if_met_again(jumps):
    path = set()

    @cache
    def outcome(stone):
        path.add(stone)
        ends = [e for e in (stone - jumps[stone], stone + jumps[stone]) if 0 <= e < len(jumps)]
        best = max((0 if end in path else -outcome(end) for end in ends), default=-1)
        path.remove(stone)
        return best

    labels = [*map(outcome, range(len(jumps)))]
    return labels.count(1), labels.count(-1), labels.count(0)


FITS = "gcd(teeth[i], teeth[j]) > 1"
BY_TRIAL = "any(teeth[i] % d == teeth[j] % d == 0 for d in range(2, {}))"
IN_REACH = "below[high + 1] > below[low]"
NEAR_THE_ENDS = (
    "below[min(high, low + 10**4) + 1] > below[low] "
    "or below[high + 1] > below[max(low, high - 10**4)]"
)
BY_THE_DEAREST = "min(eggs, 10**4 + (eggs - 10**4) % (2 * max(cakes, key=lambda c: c[1])[0]))"

CHANGES = {
    "cinema": [
        ("total ^= values[row]", "total += values[row]"),
        ("for row in rows:\n        total", "for row in set(rows):\n        total"),
        ("values[max(0, seat - gap)]", "values[max(0, seat - 1)]"),
        ("values.append(value)", "values.append(min(value, 1))"),
        ("values.append(value)", "values.append(value if row < 100 else values[row - 34])"),
        ("== total ^ values[row]", "== total ^ values[row] < values[row]"),
        ("append(value)", "append(values[-34] if gap == 1 and row >= 85 else value)"),
        ("value in reached", "value in reached and value < 32"),
    ],
    "dumplings": [
        ("n - 1", "n"),
        ("others > 0 and ", ""),
        ("others <= a or ", ""),
        ("others <= a", "others < a"),
        ("others % (a + 1) != 0", "not (others / (a + 1)).is_integer()"),
        ("a > b", "float(a) > float(b)"),
        ("a == b", "float(a) == float(b)"),
    ],
    "stepping-stones": [
        ("labels.count(-1), labels.count(0)", "n - labels.count(1), 0"),
        ("hopes[source] == 0", "True"),
        (" or hopes[source] == 0", ""),
        ("0 <= end", "0 < end"),
        ("0 <= end", "-n <= end"),
        ("queue.append(source)", "queue += [source] * (len(queue) < 40_000)"),
    ],
    "bakery": [
        ("else left", "else 0"),
        ("need <= left", "need < left"),
        ("max(options) if", "options[-1] if"),
        ("in cakes if", "in sorted(cakes, key=lambda c: -c[1] / c[0])[:3] if"),
        ("price - leads", "price + leads"),
        ("leads[eggs]", "leads[eggs % 2520]"),
        ("leads[eggs]", f"leads[{BY_THE_DEAREST}]"),
        ("max(options) if", "max(0, *options) if"),
    ],
    "caves": [
        ("for cave in order[1:]:", "for cave in []:"),
        ("] - fallen == 0", "] == 0"),
        ("good[parent[cave]] += 1", "good[parent[cave]] = 1"),
        ("        near[b].append(a)\n", ""),
        ("reversed(order[1:])", "range(n - 1, 0, -1)"),
        ("good[parent[cave]] - fallen == 0", "len(near[parent[cave]]) == 1"),
    ],
    "bookshelf": [
        ("swaps % 2 == 1", "swaps > 0"),
        ("while shelf", "if shelf"),
        ("swaps % 2 == 1", "sum(abs(b - i) for i, b in enumerate(books, 1)) // 2 % 2 == 1"),
        ("swaps % 2 == 1", "sum(a > b for a, b in zip(books, books[1:])) % 2 == 1"),
        ("swaps % 2 == 1", "sum(b != i for i, b in enumerate(books, 1)) % 2 == 1"),
    ],
    "card-night": [
        ("0 if mine == yours else ", ""),
        ("(mine + left[i]) % 10", "mine + left[i]"),
        ("yours, (mine + left[i]) % 10", "(mine + left[i]) % 10, yours"),
        ("range(len(left))", "{0, len(left) - 1}"),
        ("outcome(cards,", "outcome(tuple(card for card in cards if card % 10),"),
        ("return outcome(cards", "return 1 if len(cards) > 8 else outcome(cards"),
    ],
    "sledges": [
        ("for hut in ready:", "for hut in range(n - 1, -1, -1):"),
        ("while values[hut] in", "if values[hut] in"),
        ("for hut in huts:", "for hut in set(huts):"),
        ("[len(lower)", "[len(set(lower))"),
        ("in above[hut]", "in set(above[hut])"),
        ("total ^= values[hut]", "total += values[hut]"),
        *(("] in reached", f"] in reached and values[hut] < {cap}") for cap in (63, 64, 511)),
    ],
    "parade": [
        ("value = 1", "value = 0"),
        ("value + 1", "value * 2"),
        ("while squad", "if squad"),
        ("squad // 2", "squad / 2"),
        ("total ^= value", "total ^= min(value, 59)"),
        ("while squad % 2 == 0", "while squad % 2 == 0 and value < 32"),
        ("total != 0", "any(squads.count(squad) % 2 for squad in squads)"),
    ],
    "kimbap": [
        ("(sum(slices) + leads[0][n]) // 2", "leads[0][n]"),
        ("length >= 2", "False"),
        ("length >= 2", "length > 2"),
        ("max(options)", "max(0, *options)"),
        ("max(options)", "max(-10_000, *options)"),
        ("max(options)", "max(options[::2])"),
    ],
    "tolls": [
        ("worths[b] += toll", "pass"),
        ("+= toll", "+= 1"),
        ("in roads:", "in set(roads):"),
        ("a, b, toll in roads:", "(a, b), toll in {(a, b): t for a, b, t in roads}.items():"),
        ("sorted(worths, reverse=True)", "sorted(worths)"),
        ("sorted(worths, ", "sorted({*worths}, "),
        ("worths[b] += toll", "worths[b] = (worths[b] + toll) % 2**32"),
    ],
    "sweet-bags": [
        ("range(y, b + 1, k)", "range(y + k, b + 1, k)"),
        ("range(x, a + 1, k)", "[x]"),
        ("range(y, b + 1, k)", "range(y, b + 1, k)[:200]"),
        ("range(1, a - x + 1)", "range(1, min(a - x, 50) + 1)"),
        ("return count", "return count - 1"),
    ],
    "gears": [
        ("gcd(teeth[i], teeth[j]) > 1", "max(teeth[i], teeth[j]) % min(teeth[i], teeth[j]) == 0"),
        ("pairs = []", "pairs, teeth = [], sorted(set(teeth))"),
        ("(gone & pair) == 0", "(gone & pair) != pair"),
        *((FITS, f"{BY_TRIAL.format(n)} or teeth[i] == teeth[j]") for n in (32, 100, 499)),
        (FITS, f"{BY_TRIAL.format(331)} or teeth[i] % teeth[j] * (teeth[j] % teeth[i]) == 0"),
        ("sum(not wins(pair)", "any(not wins(pair)"),
    ],
    "old-lift": [
        ("below[high + 1] > below[low]", "below[high] > below[low]"),
        ("below[high + 1] > below[low]", "below[-1] > below[low]"),
        ("below[low]", "below[max(low, high - 1000)]"),
        (IN_REACH, NEAR_THE_ENDS),
        (IN_REACH, f"low == 0 or high - low < 20_000 and {IN_REACH}"),
        ("return count", "return count % 2**15"),
    ],
    "orchard": [
        ("best = trees[-1]", "best = max(0, trees[-1])"),
        ("reversed(trees[:-1])", "trees[:-1]"),
        ("trees[:-1]", "trees[:-1][-1000:]"),
        ("tree - best", "tree"),
        ("max(best, tree - best)", "abs(tree - best)"),
    ],
    "three-jars": [
        ("x - y, z)", "abs(x - y), z)"),
        (', ("yz", y - z, x)', ""),
        ('("y", x, z)', '("x", x, z)'),
        ("taken.isdisjoint(lines)", "x ^ y ^ z == 0"),
        ('("xy", x - y, z)', '("xy", x - y, x - z)'),
    ],
    "plate-stacks": [
        ("gap + room", "gap"),
        ("<= gap + room", "< gap + room"),
        ("gap + room", "stacks[i + 1]"),
        ("(0,) * (1 + len(stacks) % 2) + stacks", "(0, *stacks, *stacks[-1:] * (len(stacks) % 2))"),
        ("return count", "return count % 2**15"),
    ],
    "three-in-a-row": [
        (' or "X.X" in strip', ""),
        ("max(0, i - 2) : i + 3", "max(0, i - 1) : i + 2"),
        ("max(0, i - 2) : i + 3", "i - 2 : i + 3"),
        ("total != values[run]", "total != 0"),
        ('"X.X" in strip', '"X.X" in strip[:100]'),
        ("value in reached", "value in reached and value < 16"),
        ("for i in range(n))", "for i in range(min(n, 150)))"),
        ("values.append(value)", "values.append(min(value, 1))"),
        ("values.append(value)", "values.append(value if n < 100 else values[n - 34])"),
    ],
    "card-chain": [
        ("for card in cards:", "for card in set(cards):"),
        ("sorted(counts)", "list(counts)"),
        ("counts.get(card, 0) + 1", "counts.get(card, 0) ^ 1"),
        ("counts[card] > partners", "counts[card] > 0 == partners"),
        ("    counts = {}", "    return sum(card % 2 for card in cards) * 2 != len(cards)"),
    ],
    "necklace": [
        ("k >= n", "k > n"),
        ("k == 1 and", "k % 2 == 1 and"),
        ("k == 1 and ", ""),
        ("k >= n", "float(k) >= float(n)"),
        ("n % 2 == 1", "not (n / 2).is_integer()"),
    ],
    "fireworks": [
        ("max(even)", "min(even)"),
        ("min(after)", "max(after)"),
        ("in fuses)", "in sorted(fuses)[-100:])"),
        ("in fuses)", "in fuses if fuse >= max(fuses) - 1000)"),
        ("max(lengths[fuse] for", "min(lengths[fuse] for"),
        ("max(lengths[fuse] for fuse in fuses)", "lengths[max(fuses)]"),
    ],
}
WRONG = {name: [*slips(name, *changes)] for name, changes in CHANGES.items()}
WRONG["stepping-stones"].append(drawn_if_met_again)

SLOWER = {
    "gears": ("    @cache\n", ""),
    "old-lift": (
        "    below, count = [0, 1], 0\n",
        """    wins = [False]
    look = cache(lambda low, high: False in wins[low : high + 1])
    for low, high in panels:
        wins.append(low == 0 or look(low, high))
    return sum(wins)
""",
    ),
    "orchard": (
        "    best = trees[-1]\n",
        """    gains = []
    for tree in reversed(trees):
        gains.append(tree - max(gains, default=0))
    return max(gains)
""",
    ),
    "sweet-bags": (
        "if not wins[x][y]:",
        """if all(
                [wins[x - k][left] for k in range(1, x + 1) for left in range(y, -1, -k)]
                + [wins[left][y - k] for k in range(1, y + 1) for left in range(x, -1, -k)]
            ):""",
    ),
    "three-jars": ("taken.isdisjoint(lines)", "not any(line in lines for line in taken)"),
    "plate-stacks": (
        "(gap ^ total) <= gap + room",
        "any(n == gap ^ total for n in range(gap + room + 1))",
    ),
    "three-in-a-row": (
        "    values = []\n",
        """    safe = [i for i in range(len(strip)) if "X" not in strip[max(0, i - 2) : i + 3]]
    return not all(three_in_a_row(strip[:i] + "X" + strip[i + 1 :]) for i in safe)
""",
    ),
    "card-chain": ("counts.get(card, 0) + 1", "cards.count(card)"),
    "necklace": ("n % 2 == 1", "sum(1 for bead in range(n)) % 2 == 1"),
    "fireworks": (
        "    lengths = []\n",
        """    from functools import cache
    from itertools import product

    @cache
    def wins(row):
        each = ([n - cut for cut in cuts if cut <= n] or [n] for n in row)
        return not all([wins(move) for move in product(*each) if move != row])

    for n in range(max(fuses)):  # From below, so that it never goes deep.
        wins(tuple(min(n, fuse) for fuse in fuses))
    return wins(fuses)
""",
    ),
    "card-night": ("@cache\n", ""),
    "sledges": ("total ^= values[hut]", "total ^= [values[h] for h in ready][ready.index(hut)]"),
    "parade": (
        "while squad % 2 == 0:\n            squad, value = squad // 2, value + 1",
        "value += sum(squad % k == 0 and k & k - 1 == 0 for k in range(2, squad + 1))",
    ),
    "tolls": (
        "worths = sorted(worths, reverse=True)",
        "worths = [worths.pop(worths.index(max(worths))) for _ in range(n)]",
    ),
}
SLOW = {name: next(slips(name, change)) for name, change in SLOWER.items()}
