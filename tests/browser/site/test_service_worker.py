"""A real service worker. These go to the server's own address, since loopback counts as secure."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tensteps.web import static
from tests.browser.positions import TO_DRAW
from tests.browser.screens import axe_faults, layout_faults
from tests.browser.table_page import TablePage
from tests.serving import Player

HAS_WORKER = "navigator.serviceWorker.controller?.state === 'activated'"

# The headless shell shows no notifications and opens no tabs, so the worker's calls are recorded.
RECORD_CALLS = """() => {
  const calls = [];
  let wake = () => {};
  const record = (call) => { calls.push(call); wake(); };
  self.nextCall = async () => {
    if (!calls.length) await new Promise((resolve) => (wake = resolve));
    return calls.shift();
  };
  registration.showNotification = async (title, options) => record({ title, ...options });
  clients.openWindow = async (url) => record({ opened: url });
  WindowClient.prototype.focus = async function () { record({ focused: true }); return this; };
  self.setTimeout = () => {}; // It waits for a tab's answer, however busy the machine is.
  self.dispatch = async (type, fields) => {
    let work;
    dispatchEvent(Object.assign(new Event(type), fields, { waitUntil: (all) => (work = all) }));
    await work;
  };
}"""
CLICK = "(data) => dispatch('notificationclick', { notification: { data, close() {} } })"


def discard_any(player, code):
    moves = player.table(code)["offers"]["moves"]
    player.play(code, next(move for move in moves if move.startswith("discard")))


@pytest.fixture
def upgrade(monkeypatch, tmp_path):
    """Serves a copy of the client with some words changed, in the app and in the worker."""

    def change(words):
        folder = shutil.copytree(static.FOLDER, tmp_path / "static")
        manifest = json.loads((folder / static.MANIFEST).read_text())
        before, manifest["en"]["words"] = manifest["en"]["words"], "en-upgraded.js"
        for old, new in (f"hashed/{before}", "hashed/en-upgraded.js"), ("worker/en.js",) * 2:
            text = (folder / old).read_text()
            for phrase, replacement in words.items():
                text = text.replace(phrase, replacement)
            (folder / new).write_text(text)
        (folder / static.MANIFEST).write_text(json.dumps(manifest))
        monkeypatch.setattr(static, "FOLDER", folder)

    return change


def test_the_worker_waits_for_a_first_turn_covers_an_outage_and_keeps_nothing_stale(
    visit, server, upgrade
):
    page, asked = visit(None), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(server.url)
    table = TablePage(page)
    table.press("Play now")
    table.draw()
    assert [url for url in asked if "worker" in url or "background" in url] == []
    [cookie] = page.context.cookies()
    discard_any(Player(server, cookie["value"]), table.code)
    page.wait_for_function(f"() => {HAS_WORKER}")

    at_table = page.url
    missing = page.goto(f"{server.url}/nothing")
    assert missing.status == 404 and missing.from_service_worker
    assert not page.get_by_text("No connection").is_visible()

    server.stop()
    page.goto(at_table)
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    assert layout_faults(page) + axe_faults(page) == []

    upgrade({"Play now": "Play anew", "No connection": "No line"})
    server.start()
    expect(table.menu_button).to_be_visible()
    page.goto(server.url)
    expect(table.button("Play anew")).to_be_visible()
    assert page.evaluate("caches.keys()") == []

    page.evaluate("""async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const next = registration.installing ?? registration.waiting ?? registration.active;
      while (next.state !== "activated") await new Promise((wake) => (next.onstatechange = wake));
    }""")
    server.stop()
    page.reload()
    expect(page.get_by_role("heading", name="No line")).to_be_visible()
    server.start()


def test_the_worker_shows_a_push_opens_its_page_and_renews_its_subscription(
    visit, server, push, ann, bob
):
    page, registrations = visit(None), []
    page.context.add_cookies([{"name": "tensteps", "value": ann.token, "url": server.url}])
    devtools = page.context.new_cdp_session(page)
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    page.goto(server.url)
    with page.context.expect_event("serviceworker") as started:
        page.goto(f"{server.url}/lobby")
    page.wait_for_function(f"() => {HAS_WORKER}")
    worker = started.value
    worker.evaluate(RECORD_CALLS)

    def shown_for(data):
        to = {"origin": server.url, "registrationId": registrations[0]["registrationId"]}
        devtools.send("ServiceWorker.deliverPushMessage", to | {"data": data})
        return worker.evaluate("nextCall()")

    def click(data):
        worker.evaluate(CLICK, data)
        return worker.evaluate("nextCall()")

    def renew(subscription):
        worker.evaluate(
            "(made) => { registration.pushManager.subscribe = async () => made }", subscription
        )
        worker.evaluate("dispatch('pushsubscriptionchange')")

    renew(push.browser().subscription)
    assert not ann.get("/api/me/push")["subscribed"]
    push.subscribe(ann)
    renew((renewed := push.browser()).subscription)

    code = server.table_at(TO_DRAW | {"turn": 1}, [ann, bob], clock=86_400)
    bob.play(code, "draw deck")
    discard_any(bob, code)
    [sent] = renewed.notices()
    shown = shown_for(json.dumps(sent))
    assert all(shown[field] == sent[field] for field in ("title", "body", "tag"))
    assert click(shown["data"]) == {"opened": f"{server.url}/t/{code}"}
    page.evaluate("(path) => history.pushState(null, '', path)", f"/t/{code.lower()}")
    assert click(shown["data"]) == {"focused": True}

    for url in ("https://elsewhere.test/", "//elsewhere.test", "javascript:1", "http://[", 7):
        shown = shown_for(json.dumps({"title": "<b>Hi</b>", "url": url}))
        assert (shown["title"], shown["data"]) == ("<b>Hi</b>", {"url": f"{server.url}/"})
    assert shown_for("not JSON")["title"] == server.url.removeprefix("http://")
