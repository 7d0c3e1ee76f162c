import pytest

from tests.commands import run
from tests.daily.days import NOON, finish, seen, start


@pytest.mark.slow
def test_a_day_goes_on_after_the_site_has_moved(serve, server, postgresql, ann, bob):
    finish(ann, 45)
    code, before = start(bob), seen(ann)
    server.stop()
    shared = postgresql.new_database()
    assert run("transfer", shared, "--db", server.db).exit_code == 0
    moved = serve(db=shared, starting_at=NOON)
    assert seen(ann.on(moved)) == before
    assert finish(bob.on(moved), 50) == code
    assert seen(ann.on(moved))["others"] == {"worse": 0, "same": 0, "better": 1}
