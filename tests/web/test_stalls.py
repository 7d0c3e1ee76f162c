"""What keeps one visitor from holding up the rest. `bench/load/stalls` has the timings."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
import segno
from starlette.routing import WebSocketRoute
from websockets import InvalidStatus

from bench.load.stalls import family, routes, solo  # noqa: F401  They fill CASES.
from bench.load.stalls.cases import CASES
from bench.load.stalls.scene import Scene
from tensteps.game.finder.search import missing
from tensteps.game.phases import read_phase
from tensteps.game.records.reading import read_record
from tensteps.game.stats import odds
from tensteps.site.history import past_games, replays
from tensteps.site.runtime.work import fair_queue, time_slices
from tensteps.site.runtime.work.fair_queue import FairQueue, Requester
from tensteps.store import past_games as stored
from tensteps.store import tables
from tensteps.table.refusals import TooMany
from tensteps.web import limits, request_rate
from tensteps.web.pages import prose
from tests.serving import next_frame, until

pytestmark = pytest.mark.slow


def test_every_route_has_a_case_in_the_benchmark(server):
    served = {
        f"{method} {route.path}"
        for route in server.app.routes
        for method in (["SOCKET"] if isinstance(route, WebSocketRoute) else route.methods)
        if method != "HEAD"
    }
    assert {case.route for case in CASES if " " in case.route} == served


def test_every_request_counts_but_for_files_and_the_operators(serve, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 1000.0)
    monkeypatch.setattr(request_rate, "CALLS", limits.Rate("requests", 4, 1))
    server = serve(limited=True)

    def statuses(*paths):
        return [server.http.get(path).status_code for path in paths]

    counted = ["/check", "/api/source", "/nothing", "/api/lobby"]
    assert statuses(*counted) == [200, 200, 404, 200]
    assert statuses(*counted) == [429] * 4
    assert statuses("/static/pages.js", "/healthz", "/metrics") == [200] * 3
    assert server.http.get("/api/source").headers["retry-after"] == "1"
    with pytest.raises(InvalidStatus, match="429"), server.watcher.socket("AAAAAA"):
        pass


def test_however_many_jobs_are_sliced_other_work_runs_between_any_two_slices(monkeypatch):
    monkeypatch.setattr(time_slices, "perf_counter", count().__next__)
    done = []

    async def main():
        jobs = (time_slices.collect(map(done.append, "xxx")) for _ in range(10))
        together = asyncio.gather(*jobs)
        while not together.done():
            await asyncio.sleep(0)
            done.append(".")

    asyncio.run(main())
    assert done.count("x") == 30 and "xx" not in "".join(done[10:])


def test_a_page_for_odd_rules_is_written_a_part_at_a_time_and_kept(server, monkeypatch):
    sizes, parse = [], prose._MARKDOWN.parse
    monkeypatch.setattr(prose._MARKDOWN, "parse", lambda t: sizes.append(len(t)) or parse(t))
    monkeypatch.setattr(prose, "_MOST_KEPT", 1)
    prose.recent.clear()
    first = server.http.get('/faq?rules={"hit_from":77}').text
    assert max(sizes) < sum(sizes) / 4
    sizes.clear()
    assert server.http.get('/faq?rules={"hit_from":77}').text == first and not sizes
    server.http.get('/faq?rules={"hit_from":78}')
    assert len(prose.recent) == 1


def test_a_qr_code_is_made_without_trying_every_mask(ann, monkeypatch):
    monkeypatch.setattr(segno.encoder, "evaluate_mask", None)
    code = ann.post("/api/tables")["code"]
    assert ann.get(f"/api/tables/{code}/invitation")["qr"].startswith("data:image/svg+xml")


def test_a_lone_nodes_lobby_loads_no_table_to_see_who_is_away(server, ann, bob):
    away, here = (host.post("/api/tables", public=True)["code"] for host in (ann, bob))
    server.restart()
    server.skip(61)
    with bob.socket(here) as socket:
        next_frame(socket)
        listed = {each["code"]: each["host_away"] for each in ann.get("/api/lobby")["tables"]}
        assert listed == {away: True, here: False}
        assert list(server.site.rooms.loaded) == [here]


@pytest.mark.parametrize("query", ["listed", "seating"])
def test_many_requests_for_a_list_do_not_hold_many_copies(server, ann, monkeypatch, query):
    site, read, readers, counts = server.site, getattr(tables, query), set(), []

    async def watched(*arguments):
        readers.add(asyncio.current_task())
        counts.append(len(readers))
        snapshots = await read(*arguments)
        readers.remove(asyncio.current_task())
        return snapshots

    async def ask():
        lists = (
            site.lobby.listed() if query == "listed" else site.unfinished.listed(ann)
            for _ in range(9)
        )
        return await asyncio.gather(*lists)

    ann.post("/api/tables", public=True)
    monkeypatch.setattr(tables, query, watched)
    assert list(map(len, server.run(ask()))) == [1] * 9 and max(counts) == 1


def test_a_hand_or_a_summary_reads_no_other_hands_moves(serve, either_db, monkeypatch):
    server = serve(db=either_db)
    scene = Scene(server)
    code = scene.played(players := scene.players(2), moves=450)
    for player in players:
        player.do(code, "leave")
    record = read_record(server.http.get(f"/api/tables/{code}/record").content)
    read, moves = [], stored._moves
    monkeypatch.setattr(stored, "_moves", lambda *at: read.append(moves(*at)) or read[-1])
    assert server.watcher.get(f"/api/tables/{code}/games/1")["hands"] == [1, 2, 3]
    for number, hand in enumerate(record.hands, 1):
        _, *steps = server.watcher.get(f"/api/tables/{code}/games/1/hands/{number}")["steps"]
        assert [step["played"]["move"] for step in steps] == [each.move for each in hand.moves]
    assert [len(text.splitlines()) for text in read] == [len(each.moves) for each in record.hands]


def test_a_whole_game_is_never_rebuilt_in_the_servers_own_process(server, ann, monkeypatch):
    code = server.game([ann, "easy"])
    ann.do(code, "leave")
    monkeypatch.delattr(past_games, "state_in")
    for path in ("record", "games/1/luck"):
        assert ann.call("GET", f"/api/tables/{code}/{path}").is_success


def test_a_record_does_not_wait_for_another_visitors_luck(server, ann, bob, monkeypatch):
    monkeypatch.setattr(replays, "ODDS_STEP", 0)
    code = server.game([ann, "easy"])
    ann.do(code, "leave")
    queue, asked, ask = server.site.replays.worker, [], server.site.replays.worker.ask

    async def watched(work, *arguments):
        asked.append(work.__name__)
        while len(asked) == 2 and len(queue._steps) < 2:  # noqa: ASYNC110  Until Bob has asked.
            await asyncio.sleep(0.001)
        return await ask(work, *arguments)

    monkeypatch.setattr(queue, "ask", watched)
    with ThreadPoolExecutor() as threads:
        luck = threads.submit(ann.get, f"/api/tables/{code}/games/1/luck")
        until(lambda: len(asked) == 2)
        assert bob.call("GET", f"/api/tables/{code}/record").is_success
        assert luck.result()["seats"]
    assert asked[:4] == ["odds_needed", "_count_odds", "record_file", "_count_odds"]


def order_of_steps(monkeypatch, *rounds):
    """Each job of a round has a visitor, a letter, a number of steps and the seconds of each."""
    clock, order, queue = [0], [], FairQueue(10, 10)
    monkeypatch.setattr(fair_queue, "monotonic", lambda: clock[0])

    async def work(visitor, letter, steps, seconds):
        for _ in range(steps):
            async with queue.step(visitor):
                order.append(letter)
                await asyncio.sleep(0)
                assert order[-1] == letter
                clock[0] += seconds

    async def main():
        for jobs in rounds:
            await asyncio.gather(*(work(*job) for job in jobs))

    asyncio.run(main())
    return "".join(order)


def test_an_address_gains_no_time_by_more_players_or_longer_steps(monkeypatch):
    greedy = [(Requester("a", str(n)), "A", 1, 10) for n in range(3)]
    assert order_of_steps(monkeypatch, [*greedy, (Requester("b", None), "b", 5, 3)]) == "AbbbbAbA"


def test_players_at_one_address_share_its_time(monkeypatch):
    greedy = [(Requester("a", "Eve"), "E", 1, 10)] * 3
    assert order_of_steps(monkeypatch, [*greedy, (Requester("a", "Bob"), "b", 2, 1)]) == "EbbEE"


def test_a_players_job_of_short_steps_does_not_wait_out_their_job_of_long_ones(monkeypatch):
    ann = Requester("a", "Ann")
    review, luck = (ann, "R", 3, 10), (ann, "l", 6, 1)
    assert order_of_steps(monkeypatch, [review, luck]) == "RllllllRR"


def test_time_that_nobody_else_wanted_is_not_counted(monkeypatch):
    alone, greedy = (Requester("b", None), "b", 1, 100), (Requester("a", None), "A", 3, 1)
    assert order_of_steps(monkeypatch, [alone], [greedy, alone]) == "bAbAA"


def test_one_address_cannot_fill_the_queue_and_a_finished_job_makes_room():
    queue, (a, b, c) = FairQueue(1, 2), (Requester(address, None) for address in "abc")
    with queue.job(a):
        with pytest.raises(TooMany), queue.job(a):
            pass
        with queue.job(b), pytest.raises(TooMany), queue.job(c):
            pass
        with queue.job(c):
            pass


def test_a_step_that_fails_or_is_cancelled_lets_the_next_begin():
    queue, visitor = FairQueue(9, 9), Requester("a", None)

    async def work(result):
        async with queue.step(visitor):
            return await result

    async def main():
        results = [asyncio.Future() for _ in range(4)]
        running, waiting, *rest = (asyncio.create_task(work(each)) for each in results)
        results[2].set_exception(ValueError())
        results[3].set_result("done")
        for _ in range(5):
            await asyncio.sleep(0)
        waiting.cancel()
        running.cancel()
        return await asyncio.wait_for(asyncio.gather(*rest, return_exceptions=True), 30)

    assert asyncio.run(main())[1] == "done"


def test_the_nearest_of_many_phases_is_found_without_asking_about_each(monkeypatch):
    phases = frozenset(map(read_phase, Scene(None).odd_rules(8)["phases"]))
    asked = count()
    monkeypatch.setattr(odds, "missing", lambda *case: (next(asked), missing(*case))[1])
    found = odds.count_part(phases, 0) + odds.count_part(phases, odds.PARTS - 1)
    size = len(odds.count_part(phases, 0))
    deals = odds._sample()[:size] + odds._sample()[size * (odds.PARTS - 1) :]
    assert list(found) == [min(missing(cards, phase) for phase in phases) for cards, _ in deals]
    assert next(asked) < 3 * len(deals)


def test_a_visitor_with_many_slices_waiting_delays_anothers_by_one_each():
    async def crowd():
        order = []

        async def work(address, slices):
            time_slices.visitor.set(address)
            for _ in range(slices):
                await time_slices.next_slice()
                order.append(address)

        await asyncio.gather(*(work("flood", 3) for _ in range(100)), work("friend", 5))
        return order

    assert asyncio.run(crowd())[:12].count("friend") == 5


def test_all_who_ask_for_the_lobby_during_one_reading_share_the_next(server, ann, monkeypatch):
    ann.post("/api/tables", public=True)
    readings, read = [], tables.listed
    monkeypatch.setattr(tables, "listed", lambda *given: readings.append(1) or read(*given))

    async def crowd():
        return await asyncio.gather(*(server.site.lobby.listed() for _ in range(50)))

    assert ([len(each) for each in server.run(crowd())], len(readings)) == ([1] * 50, 2)


def test_requests_past_an_addresss_share_queue_and_are_still_answered(serve, monkeypatch):
    monkeypatch.setattr(request_rate, "AT_ONCE", limits.Rate("at once", 2, 1e-6))
    owners, next_slice = [], time_slices.next_slice
    monkeypatch.setattr(
        time_slices, "next_slice", lambda owner: owners.append(owner) or next_slice(owner)
    )
    server = serve(limited=True)
    assert [server.http.get("/metrics").status_code for _ in range(5)] == [200] * 5
    assert owners == [("flooding", "127.0.0.1")] * 3
