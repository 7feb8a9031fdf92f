"""A browser, a server on this machine, and games exported to it by the real binary."""

import functools
import json
import math
import shutil
import threading
import wave
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from driver import OWN_COLOUR, OWN_HERTZ, Tab, groundspeed
from PIL import Image
from playwright.sync_api import sync_playwright

ACT = """<map orientation="orthogonal" width="120" height="14" tilewidth="16" tileheight="16"><objectgroup>
 <object x="0" y="192" width="1920" height="32"/><object type="start" x="64" y="172"/>
 <object type="signpost" x="1600" y="168"/></objectgroup></map>"""
FLAGS = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
FLAGS += ["--disable-component-update", "--disable-sync"]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def serve(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("there is no Chromium on the path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    return tmp_path_factory.mktemp("sites")


@pytest.fixture(scope="session")
def origin(sites):
    yield from serve(sites)


@pytest.fixture(scope="session")
def other_origin(sites):
    yield from serve(sites)


@pytest.fixture(scope="session")
def export(browser, sites, origin):
    """Exports a game to a folder of the server's, and gives its address."""

    def export(game, name):
        done = groundspeed("export", game, "--web", sites / name)
        if "the web runtime is missing" in done.stderr:
            pytest.skip(done.stderr)
        assert done.returncode == 0, done.stderr
        return f"{origin}/{name}/"

    return export


@pytest.fixture(scope="session")
def export_flatland(export, tmp_path_factory):
    def export_flatland(name, **fields):
        folder = tmp_path_factory.mktemp(name)
        zones = [{"name": "Flatland", "acts": ["act.tmx"]}]
        (folder / "game.json").write_text(json.dumps({"format": 1, "title": name, "zones": zones, **fields}))
        (folder / "act.tmx").write_text(ACT)
        return export(folder, name)

    return export_flatland


@pytest.fixture(scope="session")
def flatland(export_flatland):
    return export_flatland("flatland")


@pytest.fixture(scope="session")
def own_game(tmp_path_factory):
    """A game from `new`, with its snail painted over and moved into view, and a tone for its title's tune."""
    game = tmp_path_factory.mktemp("own-game")
    assert groundspeed("new", game).returncode == 0
    sheet, level = game / "sprites/snail.png", game / "levels/meadow.tmx"
    with Image.open(sheet) as original:
        size = original.size
    Image.new("RGB", size, OWN_COLOUR).save(sheet)
    snail = '<objectgroup><object type="snail" x="230" y="402"/></objectgroup>'
    level.write_text(level.read_text().replace("</map>", f"{snail}</map>"))
    (game / "music").mkdir()
    with wave.open(str(game / "music/title.wav"), "wb") as tune:
        tune.setparams((1, 1, 44100, 0, "NONE", ""))
        tune.writeframes(bytes(round(128 + 64 * math.sin(math.tau * OWN_HERTZ * n / 44100)) for n in range(44100)))
    return game


@pytest.fixture(scope="session")
def own_site(export, own_game):
    return export(own_game, "own")


@pytest.fixture
def new_tab(browser):
    """Opens tabs that share nothing. An uncaught error in any of them fails the test."""
    tabs = []

    def new_tab(**options):
        tabs.append(Tab(browser, **options))
        return tabs[-1]

    yield new_tab
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []
