from playwright.sync_api import expect


def test_public_tables_come_and_go_with_their_rules_and_stake(visit, ann, bob):
    bob.post("/api/tables")
    page = visit(None)
    page.clock.install()
    page.goto("/lobby")
    expect(page.get_by_text("Nobody is waiting")).to_be_visible()
    code = ann.post("/api/tables", public=True, stake=10, rules={"order": "free"})["code"]
    page.clock.fast_forward(3000)
    listed = page.get_by_role("region", name="Waiting for players").get_by_role("link")
    expect(listed).to_have_count(1)
    for words in ("Ann’s table", "Stake 10 chips", "you choose any phase", "1 free"):
        expect(listed).to_contain_text(words)
    expect(listed).to_have_attribute("href", f"/t/{code}")
    bob.do(code, "join")
    page.clock.fast_forward(3000)
    expect(listed).to_have_count(0)


def test_two_who_look_for_a_table_meet_and_ai_players_take_the_rest(visit, ann):
    first, second = visit("/lobby", ann), visit("/lobby")
    first.get_by_role("button", name="Find a table").click()
    expect(first.get_by_role("heading", name="Looking for 3 players")).to_be_visible()
    second.get_by_role("button", name="Find a table").click()
    second.get_by_label("Your name").fill("Bob")
    second.get_by_role("button", name="Take a seat").click()
    expect(first.get_by_role("heading", name="Looking for 2 players")).to_be_visible()
    first.get_by_role("button", name="Fill with AI players").click()
    table = ann.wait_for(first.url.rpartition("/")[2], lambda table: table["status"] == "playing")
    assert [seat["kind"] for seat in table["seats"]] == ["human", "human", "normal", "normal"]
    expect(second.get_by_role("group", name="Your hand")).to_be_visible()


def test_a_hosts_name_reaches_the_catalogue_as_words_so_that_french_can_elide(visit, ann):
    ann.post("/api/tables", public=True)
    expect(visit("/lobby", locale="fr").get_by_text("Table d’Ann")).to_be_visible()
