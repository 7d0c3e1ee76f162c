"""How the client names a seat."""

from tests.client.evaluating import evaluated


def test_a_player_who_gave_no_name_is_a_guest_in_the_readers_language():
    seats = '[{ name: "Gast" }, { name: "Guest" }]'
    words = "you = Du\ndefault-name = Gast\nname-repeated = { $name } ({ $number })"
    said = evaluated("table/players/names.ts", f"distinctName({{ seats: {seats} }}, 1)", words)
    assert said == ["Gast (2)"]
