"""The deployment guide's own examples, with only their addresses and files changed."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.ports import free_port
from tests.process import TENSTEPS, Process
from tests.proxied import assert_plays_over_tls, behind_proxy

pytestmark = pytest.mark.slow

GUIDE = (Path(__file__).parents[2] / "docs/deployment.md").read_text()
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")


@pytest.fixture
def proxy(serve, tmp_path):
    if not (NGINX and shutil.which("openssl")):
        pytest.skip("testing the deployment guide needs nginx and openssl")
    request = "req -x509 -newkey ed25519 -nodes -keyout privkey.pem -out fullchain.pem"
    names = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(["openssl", *request.split(), *names], cwd=tmp_path, check=True)
    port = free_port()
    block = (
        re.search(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)[1]
        .replace(":8000", f":{serve(trusted_proxy='127.0.0.1').port}")
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("/etc/ssl/cards", str(tmp_path))
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    main = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
    (tmp_path / "nginx.conf").write_text(f"{main} http {{ access_log off; {scratch} {block} }}")
    site = behind_proxy(f"https://127.0.0.1:{port}", tmp_path / "fullchain.pem")
    with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf"]) as nginx:
        yield site
        nginx.terminate()


def test_a_browser_can_play_through_the_guides_proxy(proxy):
    assert_plays_over_tls(proxy)


@pytest.mark.skipif(os.name != "posix", reason="the guide restores a backup in a POSIX shell")
def test_the_guide_restores_a_backup_over_a_site_that_crashed(serve, tmp_path):
    db, backup = tmp_path / "site.db", tmp_path / "backups/BACKUP"
    backup.parent.mkdir()
    crashing = Process(db)
    try:
        before = crashing.ready().player()
        subprocess.run([*TENSTEPS, "backup", backup, "--db", db], check=True)
        after = crashing.player()
    finally:
        crashing.kill()
    steps = re.search(r"### Restoring one.*?```sh\n(.*?)```", GUIDE, re.DOTALL)[1]
    subprocess.run(["sh", "-ec", steps], cwd=tmp_path, check=True)
    restored = serve(db=db)
    assert before.on(restored).call("GET", "/api/me").status_code == 200
    assert after.on(restored).call("GET", "/api/me").status_code == 401
    [replaced] = tmp_path.glob("replaced-*/site.db")
    assert after.on(serve(db=replaced)).call("GET", "/api/me").status_code == 200
