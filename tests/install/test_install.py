"""Installed outside the checkout, on a machine without Node, `tensteps serve` plays a game."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from uv import find_uv_bin

from tests.ports import free_port

ROOT = Path(__file__).parents[2]


@pytest.fixture
def env(tmp_path):
    """The environment of a machine that has git and a shell, but no Node."""
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ("git", "sh", "uname"):
        (tools / name).symlink_to(shutil.which(name))
    kept = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    return kept | {"PATH": str(tools), "PIP_COMPILE": "false"}  # Only what is imported is compiled.


@pytest.fixture
def repository(env, tmp_path):
    """A repository of the files as they are now, committed or not."""
    path = tmp_path / "repository"
    run("git", "init", path, env=env)
    git = ["git", f"--git-dir={path / '.git'}", f"--work-tree={ROOT}"]
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    run(*git, "add", "--all", env=env, cwd=ROOT)
    run(*git, *author, "commit", "--no-gpg-sign", "--no-verify", "--message=All", env=env)
    return path


def test_a_copy_installed_from_a_git_url_or_a_wheel_plays_a_game(env, repository, tmp_path):
    """One test, so that the dependencies are installed once."""
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv, env=env)
    pip = [sys.executable, "-m", "pip", "--python", venv / "bin/python"]
    # pip keeps what it builds from a URL that names a commit and a package, so it builds once too.
    commit = run("git", "-C", repository, "rev-parse", "HEAD", env=env)
    url = f"git+{repository.as_uri()}@{commit}#egg=tensteps"
    pinned = ["--constraint", ROOT / "constraints.txt"]
    # uv links the declared dependencies from its cache, where pip would unpack each again.
    uv = [find_uv_bin(), "pip", "install", "--python", venv / "bin/python"]
    run(*uv, *pinned, "--requirement", ROOT / "pyproject.toml", env=env)

    run(*pip, "install", *pinned, url, env=env)
    assert_serves_and_plays(venv, env, home=tmp_path / "from-git")

    run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, url, env=env)
    run(*pip, "uninstall", "--yes", "tensteps", env=env)
    shutil.rmtree(repository)
    [wheel] = tmp_path.glob("tensteps-*.whl")
    run(*pip, "install", "--no-index", wheel, env=env)
    assert_serves_and_plays(venv, env, home=tmp_path / "from-wheel")


def assert_serves_and_plays(venv, env, home):
    home.mkdir()
    with serving(venv / "bin/tensteps", env, home) as site:
        page = site.get("/").raise_for_status().text
        files = re.findall(r'(?:src|href)="(/[^"]+\.(?:js|css)\b[^"]*)"', page)
        bundle = "".join(site.get(path).raise_for_status().text for path in files)
        assert "Draw from the deck" in bundle
        assert "The deals check out" in site.get("/check").text
        listing = re.search(r'data-parts="([^"]+)"', page)[1]
        late = re.search(r'"(download-\w+\.js)"', site.get(f"/static/hashed/{listing}").text)[1]
        assert "checkDownload" in site.get(f"/static/hashed/{late}").text
        assert 1 in [seat["place"] for seat in play_a_game(site)["view"]["seats"]]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=400, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


@contextmanager
def serving(tensteps, env, home):
    port = free_port()
    command = [tensteps, "serve", "--port", str(port), "--db", home / "tensteps.db"]
    # The transport retries a refused connection, with growing pauses, until the server is up.
    transport = httpx.HTTPTransport(retries=8)
    with (
        subprocess.Popen(command, env=env, cwd=home) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", transport=transport, timeout=30) as site,
    ):
        try:
            site.get("/healthz").raise_for_status()
            yield site
        finally:
            server.terminate()


def play_a_game(site):
    def post(token, path, body):
        answer = site.post(path, json=body, headers={"Authorization": f"Bearer {token}"})
        assert answer.is_success, answer.text
        return answer.json()

    tokens = [site.post("/api/players", json={"name": name}).json()["token"] for name in "AB"]
    terms = {"rules": {"phases": ["parity 2"]}, "seats": ["human", "human"]}
    url = "/api/tables/" + post(tokens[0], "/api/tables", terms)["code"]
    post(tokens[1], f"{url}/join", {})
    table = post(tokens[0], f"{url}/start", {})
    while table["status"] == "playing":
        token = tokens[table["view"]["turn"]]
        offers = site.get(url, headers={"Authorization": f"Bearer {token}"}).json()["offers"]
        move = offers["lay"]["move"] if offers["lay"] else offers["moves"][0]
        table = post(token, f"{url}/moves", {"seq": table["seq"], "move": move})
    return table
