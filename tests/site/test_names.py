import sys
import unicodedata

import pytest
from sqlalchemy import update

from tensteps.site.players import names
from tensteps.store.schema import players
from tensteps.table.refusals import Invalid
from tests.serving import edit

PASSWORD = "crème brûlée"
# Unicode's Default_Ignorable_Code_Point, as pairs of first and last.
IGNORABLE = [
    *[(0xAD, 0xAD), (0x34F, 0x34F), (0x61C, 0x61C), (0x115F, 0x1160), (0x17B4, 0x17B5)],
    *[(0x180B, 0x180F), (0x200B, 0x200F), (0x202A, 0x202E), (0x2060, 0x206F), (0x3164, 0x3164)],
    *[(0xFE00, 0xFE0F), (0xFEFF, 0xFEFF), (0xFFA0, 0xFFA0), (0xFFF0, 0xFFF8)],
    *[(0x1BCA0, 0x1BCA3), (0x1D173, 0x1D17A), (0xE0000, 0xE0FFF)],
]
UNASSIGNED = "\u0378\ufdd0\uffff\U0001fffe\U0002ffff\U00050000\U0010ffff"
BLANK = "\u2800\u3000\ufffc\U0001d159\U00013441\ue000"
MARKS = "\u0301\u20dd\u093e"


def test_a_name_or_sign_in_name_with_nothing_visible_is_refused():
    ignorable = [chr(code) for first, last in IGNORABLE for code in range(first, last + 1)]
    for character in (*ignorable, *UNASSIGNED, *BLANK, *MARKS):
        with pytest.raises(Invalid):
            names.checked_name(f"{character} {character}")
        with pytest.raises(Invalid):
            names.checked_login(character * 3, present=None)


def test_names_in_any_script_pass_even_if_they_are_newer_than_this_python():
    known = ["अनु", "ก้อง", "مریم\u200cبیگم", "민준", "ᠪᠠᠲᠤ", "⠁⠝⠝", "?", "7", "❤\ufe0f", "🇳🇿"]
    # Two emoji, an ideograph of extension H, and letters of Nag Mundari and of Garay.
    newer = ["\U0001fae8", "\U0001faea", "\U00031350", "\U0001e4d0", "\U00010d70"]
    for name in known + newer:
        assert names.checked_name(name) == name
        assert names.checked_login(name * 3, present=None)


def test_no_character_decomposes_into_more_than_is_allowed_for():
    characters = filter(unicodedata.decomposition, map(chr, range(sys.maxunicode + 1)))
    for parts in (unicodedata.normalize("NFKD", character) for character in characters):
        assert len(parts) <= names._MOST_PARTS
        assert sum(map(bool, map(unicodedata.combining, parts))) <= names._MOST_MARKS


@pytest.mark.parametrize("character", "é각\u1f82\u0f73\ufdfa")
def test_every_spelling_of_the_longest_password_is_hashed_as_the_first_release_did(character):
    password = character * 256
    for spelling in (password, *(unicodedata.normalize(f, password) for f in ("NFD", "NFKD"))):
        assert names.password_key(spelling) == unicodedata.normalize("NFKC", password)


@pytest.mark.parametrize("character", "é각ậ")
def test_the_longest_sign_in_name_may_be_decomposed_and_padded(character):
    typed = unicodedata.normalize("NFD", character.upper() * 64).center(9000)
    assert names.checked_login(typed, present=None) == character * 64


@pytest.mark.parametrize("either_db", ["sqlite"], indirect=True)
@pytest.mark.parametrize("flood", ["\u0f73" * 5400, "\u0f73" * 1000], ids=len)
@pytest.mark.slow
def test_a_flood_of_combining_marks_is_refused_without_being_sorted(ann, flood, monkeypatch):
    ann.post("/api/me/login", login="ann", password=PASSWORD)
    lengths = []

    def counted(form, text):
        lengths.append(len(text))
        return unicodedata.normalize(form, text)

    monkeypatch.setattr(names, "normalize", counted)
    good = {"login": "ann", "password": PASSWORD, "old_password": PASSWORD}
    for path, field, error in [
        ("/api/sign-in", "login", "wrong-password"),
        ("/api/sign-in", "password", "wrong-password"),
        ("/api/me/login", "login", "bad-login"),
        ("/api/me/login", "password", "bad-password"),
        ("/api/me/login", "old_password", "wrong-password"),
        ("/api/players", "name", "bad-name"),
    ]:
        assert ann.call("POST", path, **good | {field: flood}).json()["error"] == error
    assert max(lengths) == len(PASSWORD)


@pytest.mark.slow
def test_a_stored_sign_in_name_with_nothing_visible_still_works(server, ann):
    login = "\u2065" * 3
    assert ann.call("POST", "/api/me/login", login=login, password=PASSWORD).status_code == 422
    ann.post("/api/me/login", login="ann", password=PASSWORD)
    edit(server, update(players).filter_by(id=ann.id).values(login=login, name=login))
    assert server.watcher.post("/api/sign-in", login=login, password=PASSWORD)["id"] == ann.id
    ann.post("/api/me/login", login=login, password="something else", old_password=PASSWORD)
