"""`cohao demo` and `cohao serve` over HTTP. CI runs these against the installed wheel as well."""

import re
import socket
import stat
from urllib.parse import urlsplit

import pytest
import requests

from tests.fake_secrets import password
from tests.install import free_port, wait_until


def printed_link(process):
    return next(match[0] for line in process.stdout if (match := re.search(r"http://\S+/sign-in/\S+", line)))


def refuses_connections(address):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(address).port)) != 0


@pytest.mark.one_engine
def test_the_demo_serves_marked_samples_and_signs_a_moderator_in_once(new_install, tmp_path):
    nowhere = f"127.0.0.1:{free_port()}"
    real = {"DATABASE_URL": f"postgresql://{nowhere}/real", "NODEBB_URL": f"http://{nowhere}"}
    process, address = new_install.serve(command="demo", env=real, cwd=tmp_path)
    link = printed_link(process)
    browser = requests.Session()

    queue = browser.get(link)
    home, case = requests.get(address), requests.get(f"{address}/cases/RC-000001/")
    reference = requests.get(f"{address}/schema/v0.2/")

    assert queue.url == f"{address}/admin/reports/submission/"
    assert "密钥泄露" in queue.text
    assert home.text.count('href="/cases/RC-') == 10
    for page in (queue, home, case, reference, requests.get(f"{address}/admin/login/")):
        assert (page.status_code, "示例数据" in page.text) == (200, True)
        assets = re.findall(r'(?:href|src)="(/static/[^"]+)"', page.text)
        assert {requests.get(address + asset).status_code for asset in assets} == {200}
    assert requests.get(link).status_code == 410
    assert [path.name for path in new_install.data_dir.iterdir()] == ["demo"]

    process.terminate()
    assert process.wait() == 0
    # Whoever copies the file of a stopped service has all of it.
    assert not list(new_install.data_dir.glob("demo/*-wal"))
    again, address = new_install.serve(command="demo", cwd=tmp_path)
    assert requests.get(printed_link(again)).ok
    assert requests.get(address).text.count('href="/cases/RC-') == 10


def test_a_new_install_has_no_password_until_a_moderator_sets_one(new_install, tmp_path):
    process, address = new_install.serve(cwd=tmp_path)
    link = new_install.ok("user", "add", "moderator", "--moderator", env={"COHAO_URL": address}).split()[-1]
    browser = requests.Session()

    assert "示例数据" not in browser.get(link).text
    form = {"new_password1": password(), "new_password2": password()}
    queue = browser.post(link, {**form, "csrfmiddlewaretoken": browser.cookies["csrftoken"]})

    assert queue.url == f"{address}/admin/reports/submission/"
    assert stat.S_IMODE((new_install.data_dir / "secret_key").stat().st_mode) == 0o600

    odd = requests.post(f"{address}/mcp", headers={"Content-Type": "application/json; a*=bad''%ff"})
    assert odd.status_code == 415

    taken = new_install("serve", "--port", urlsplit(address).port)
    assert (taken.returncode, "Address already in use" in taken.stderr) == (1, True)

    process.kill()
    wait_until(lambda: refuses_connections(address))
