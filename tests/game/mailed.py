"""What mail and editors do to a record. Each reader is tried on these same cases."""

import quopri
import re
import textwrap
import unicodedata
from itertools import product
from pathlib import Path

from tensteps.game.records.lines import with_check_values
from tensteps.game.records.writing import write_record
from tests.game.records.whole_games import AFTER, recorded

FIXTURES = Path(__file__).parents[1] / "fixtures"
FINISHED = (FIXTURES / "record-1-finished.txt").read_text(encoding="utf-8")
UNFINISHED = (FIXTURES / "record-1-unfinished.txt").read_text(encoding="utf-8")
VERSION_2 = (FIXTURES / "record-2.txt").read_text(encoding="utf-8")
MATCHED = (FIXTURES / "record-2-matched.txt").read_text(encoding="utf-8")
GREETING = 'Hi Zoë,\n\nHere is the Ten Steps record, version 1, of game #2026. It\'s "fair"?\n\n'
SIGNATURE = "\n\n-- \nAnn\nticket: #1234\n"


def named(*names):
    return write_record(recorded(1, {"phases": ["set 2"]}, names=names, most_moves=4))


AWKWARD = named(
    "Ann > Bob >> Cy | Di >",
    "two  spaces   and #1a2b",
    "no\xa0break and\u3000wide",
    'O\'Neil "the ace" D’Arcy',
    "e\u0301 apart \ufeff",
    "W" * 32,
)


def with_latecomers(*names):
    """The first two take seats over, and the rest join."""
    script = {
        (1, 1): [f"takeover 0 {names[0]}"],
        (1, AFTER): [f"takeover 1 {names[1]}", *(f"join {name}" for name in names[2:])],
        (2, 0): ["stop"],
    }
    rules = {"phases": ["parity 3 + parity 3"] * 2}
    return write_record(recorded(1, rules, ("stop", "join 2 (human): A"), script=script))


AWKWARD_LATECOMERS = with_latecomers("two  spaces and #1a2b", "Ann > Bob | Cy >", "Zoë", "W" * 32)
IMITATING = with_latecomers(
    "A  #1a2b stop",
    "B #1a2b takeover 0 (human): C",
    "D #1a2b join 3 (human): E",
    "Zoë > Bob  #1a2b 0: deal",
)


def each_line(change):
    return lambda text: "\n".join(map(change, text.split("\n")))


def wrapped(width, **options):
    return each_line(lambda line: textwrap.fill(line, width, **options))


def cut(width, joint="\n"):
    """At the column, even in a word."""
    return each_line(lambda line: joint.join(re.findall(f".{{1,{width}}}", line)))


def flowed(width):
    """RFC 3676: a line that goes on ends in a space, and one that starts oddly gains a space."""
    wrap = wrapped(width, drop_whitespace=False, break_long_words=False)
    return lambda text: re.sub(r"(?m)^(?=[ >])", " ", wrap(text))


def reflowed(text):
    return "\n\n".join(textwrap.fill(" ".join(each.split("\n")), 72) for each in text.split("\n\n"))


def quoted(mark):
    return each_line(lambda line: mark + line)


WRAPS = {
    "unwrapped": str,
    **{f"wrapped at {width}": wrapped(width) for width in (20, 40, 60, 72, 76)},
    "long words kept": wrapped(72, break_long_words=False),
    **{f"cut at {width}": cut(width) for width in (25, 58, 72, 80)},
    "flowed": flowed(72),
    "flowed narrowly": flowed(30),
    "flowed with delsp": cut(72, " \n"),
    "paragraphs refilled": reflowed,
}
MARKS = {
    "unquoted": str,
    "quoted": quoted("> "),
    "quoted tightly": quoted(">>"),
    "quoted thrice": quoted(" > > > "),
    "indented": quoted("\t"),
}
FRAMES = {
    "fenced": lambda text: f"```text\n{text}```\n",
    "fenced in line": lambda text: f"Look: ```{text.strip()}``` ok?",
    "in a letter": lambda text: GREETING + text + SIGNATURE,
    "under its own title": lambda text: f"{text.splitlines()[0]}\n\n{GREETING}{text}",
    "with no-break spaces": lambda text: re.sub(" (?= )", "\xa0", text),
    "with only no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "with spaces collapsed": lambda text: re.sub(" +", " ", text),
    "with accents apart": lambda text: unicodedata.normalize("NFD", text),
    "with a BOM inside": lambda text: f"{GREETING}\ufeff{text}",
}
SAVES = {
    "CRLF and a BOM": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "bare UTF-16": lambda text: text.encode("utf-16-be"),
}


def in_a_reply(text):
    return wrapped(72)(quoted("> ")(GREETING + wrapped(72)(text) + SIGNATURE))


def readable():
    """A title, the record as it was written, and the file that arrived."""
    for (how, wrap), (marked, mark) in product(WRAPS.items(), MARKS.items()):
        yield f"{how}, then {marked}", AWKWARD, mark(wrap(AWKWARD)).encode()
        yield f"{marked}, then {how}", UNFINISHED, wrap(mark(UNFINISHED)).encode()
    for framed, frame in FRAMES.items():
        yield f"version 2 {framed}, in a reply", VERSION_2, in_a_reply(frame(VERSION_2)).encode()
        yield f"matched {framed}, in a reply", MATCHED, in_a_reply(frame(MATCHED)).encode()
    for width in range(20, 84, 3):
        # Imitations are read only where the break falls after the name.
        text = IMITATING if width > 50 else AWKWARD_LATECOMERS
        yield f"latecomers wrapped at {width}", text, wrapped(width)(quoted("> ")(text)).encode()
        yield f"latecomers cut at {width}", text, cut(width)(text).encode()
    for width in range(20, 84):
        yield f"names wrapped at {width}", AWKWARD, wrapped(width)(quoted("> ")(AWKWARD)).encode()
        yield f"names cut at {width}", AWKWARD, cut(width)(AWKWARD).encode()
    for (framed, frame), (saved, save) in product(FRAMES.items(), SAVES.items()):
        yield f"{framed}, {saved}", FINISHED, save(frame(FINISHED))
        yield f"{framed}, in a reply, {saved}", UNFINISHED, save(in_a_reply(frame(UNFINISHED)))
    yield (
        "spaces in a name collapsed",
        named("a  b", "c"),
        re.sub(" +", " ", named("a  b", "c")).encode(),
    )
    western = named("Zoë", "D’Arcy")
    yield "Windows-1252", western, in_a_reply(western).encode("cp1252")


def line_of(start, text):
    return text[: text.index(start)].count("\n") + 1


def damaged():
    """A title, a file, and the line and cause of its refusal. None of these is an alteration."""
    for name, styled in [
        ("O'Neil", "O’Neil"),
        ('"Ace" O\'Neil', "“Ace” O’Neil"),
        ("D’Arcy 'Di'", "D’Arcy \u2018Di’"),
        ("D’Arcy", "D'Arcy"),
        ("Ann -- Lee...", "Ann — Lee…"),
    ]:
        for mail in (str, in_a_reply):
            text = mail(named("Bob", name).replace(name, styled))
            yield styled, text.encode(), line_of("seat 1", text), "curly quotes"
    zoe, li = line_of("seat 0", FINISHED), line_of("seat 1", FINISHED)
    spaced = re.sub(" (?= )", "\xa0", FINISHED)
    for title, file, line in [
        ("ASCII", FINISHED.encode("ascii", "replace"), zoe),
        ("Windows-1252", FINISHED.encode("cp1252", "replace"), li),
        ("letters dropped", FINISHED.encode("cp1252", "ignore"), li),
        ("Mac Roman", FINISHED.encode("mac-roman", "replace"), zoe),
        ("GB 18030", FINISHED.encode("gb18030"), zoe),
        ("entities", FINISHED.encode("ascii", "xmlcharrefreplace"), zoe),
        ("read as Latin-1", FINISHED.encode().decode("latin-1").encode(), zoe),
        ("read as Windows-1252", FINISHED.encode().decode("cp1252", "replace").encode(), zoe),
        ("read as ASCII", FINISHED.encode().decode("ascii", "replace").encode(), zoe),
        ("no-break spaces in ASCII", spaced.encode("ascii", "replace"), 2),
        ("no-break spaces read as Latin-1", spaced.encode().decode("latin-1").encode(), 2),
    ]:
        yield title, file, line, "an encoding other than UTF-8"
    for start, unseen in [
        ("commitment: 67", "\u200b"),
        ("secret: 5f", "\xad"),
        ("seat 1", "\u200e"),
        ("rule tie", "\ufeff"),
    ]:
        text = FINISHED.replace(start, start + unseen)
        yield start, text.encode(), line_of(start, text), "invisible characters"
    for start, names in [("takeover 0", ["Zoë", "B", "C"]), ("join 2", ["A", "B", "Zoë"])]:
        text = with_latecomers(*names)
        line = line_of(f"\n{start}", text) + 1
        yield start, text.encode("ascii", "replace"), line, "an encoding other than UTF-8"
    yield "raw mail", quopri.encodestring(FINISHED.encode()), 5, "quoted-printable"
    yield "two records", (FINISHED + UNFINISHED).encode(), FINISHED.count("\n") + 1, "a second"
    half = FINISHED[: FINISHED.index("cards 0")]
    yield "half", half.encode(), half.count("\n"), "cut short"
    yield "a letter", GREETING.encode(), 1, "not a record"
    yield "empty", b" \n", 1, "empty"
    yield "a picture", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), 1, "not a record"
    yield "newer", b"Hi\nTen Steps record, version 3\nanything", 2, "of version 3"


def altered():
    """As `damaged` gives them, but each is a real change, with or without mail on top."""
    for old, new in [
        ("Clover", "Mallory"),
        ("Zoë", "Zoé"),
        ("Ann 🎲 #1", "Ann’s “die”"),
        ("Ann 🎲 #1", "Ann🎲 #1"),
        ("cards 0: W Y12", "cards 0: W Y11"),
        ("5: discard Y10", "5: discard Y1 0"),
        ("0: choose 1", "0: choose > 1"),
        ("nonce 2: 02", "nonce 2: 03"),
        ("commitment: 67", "commitment: 68"),
    ]:
        for mail in (str, in_a_reply, quoted(">>")):
            text = mail(FINISHED.replace(old, new, 1))
            yield new, text.encode(), line_of(new.split(": 6")[0], text), "altered"
    for old, new in [("(human): Hal", "(human): Mal"), ("takeover 1", "takeover 3")]:
        text = in_a_reply(VERSION_2.replace(old, new))
        yield new, text.encode(), line_of(new, text), "altered"
    text = in_a_reply(re.sub("dealing: .*\n", "", MATCHED))
    yield "no dealing", text.encode(), line_of("commitment:", text), "altered"
    text = in_a_reply(FINISHED.replace("secret: 5f", "secret: 6f"))
    yield "secret", text.encode(), line_of("secret:", text), "the secret does not match"
    first = FINISHED.replace("table:", "Table:") + GREETING + UNFINISHED
    yield "above a whole record", first.encode(), 2, "altered"
    more = f"{FINISHED}0: draw deck  #1a2b\n"
    yield "one more line", more.encode(), more.count("\n"), "added after the end"


def resealed(text):
    """With the check values that a forger would work out."""
    return with_check_values(re.sub(r"(?m)  +#[0-9a-f]{4}$", "", text).splitlines()[1:])
