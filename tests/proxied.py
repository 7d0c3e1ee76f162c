"""A site behind a proxy that provides TLS."""

import ssl

import httpx

from tests.serving import PATIENCE, Address, next_frame


def behind_proxy(url, authority):
    """It believes only the certificate in the file `authority`, and waits for the proxy's port."""
    site = Address(url)
    site.tls = ssl.create_default_context(cafile=authority)
    transport = httpx.HTTPTransport(verify=site.tls, retries=8)
    site.http = httpx.Client(base_url=url, transport=transport, timeout=PATIENCE)
    return site


def assert_plays_over_tls(site):
    signed_up = site.http.post("/api/players", json={"name": "Ann"}, headers={"Origin": site.url})
    assert "Secure" in signed_up.headers["set-cookie"]
    assert "max-age" in signed_up.headers["strict-transport-security"]
    for path in ("/metrics", "/metrics?a", "/%6detrics"):
        assert site.http.get(path).status_code == 404
    players = [site.player(), site.player()]
    code = site.game(players)
    player = players[players[0].table(code)["view"]["turn"]]
    assert player.get(f"/api/tables/{code}/invitation")["url"] == f"{site.url}/t/{code}"
    with player.socket(code, ssl=site.tls, origin=site.url) as live:
        next_frame(live)
        live.send('{"seq": 0, "move": "draw deck"}')
        assert next_frame(live)["seq"] == 1
