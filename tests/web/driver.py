"""Works the binary, and a tab whose frames come when a test asks, so that no result depends on the machine's speed."""

import io
import os
import subprocess
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).parents[2]
BINARY = Path(os.environ.get("GROUNDSPEED_BINARY", ROOT / "target/debug/groundspeed"))
# Only so that a failure ends.
PATIENCE_MS = 300_000
# What the tests' own game has, and no bundled picture or tune does.
OWN_COLOUR, OWN_HERTZ = (251, 3, 247), 3000
CLOCK = """{
  let now = 0;
  const waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.advance = (frames, hertz) => {
    for (let frame = 0; frame < frames; frame++) {
      now += 1000 / hertz;
      waiting.splice(0).forEach((callback) => callback(now));
    }
  };
}"""


def groundspeed(*arguments):
    if not BINARY.exists():
        pytest.skip(f"there is no {BINARY}; run `cargo build`")
    return subprocess.run([BINARY, *map(str, arguments)], capture_output=True, text=True)


class Tab:
    def __init__(self, browser, script="", own_clock=True, **options):
        self.page = browser.new_context(**{"viewport": {"width": 700, "height": 500}, **options}).new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.add_init_script((CLOCK if own_clock else "") + script)
        self.frame = self.page.main_frame
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error.message))

    def open(self, address):
        self.page.goto(address)
        self.wait_for_game()
        return self

    def wait_for_game(self):
        self.wait_for("window.groundspeed || document.querySelector('.failed')")
        assert not self.frame.is_visible("#cover"), self.frame.inner_text("#state")

    def wait_for(self, expression):
        self.frame.wait_for_function(expression, polling=50)

    def ask(self, expression, argument=None):
        return self.frame.evaluate(expression, argument)

    def advance(self, frames, hertz=60):
        self.ask(f"advance({frames}, {hertz})")

    @property
    def screen(self):
        return self.ask("groundspeed.screen")

    @property
    def position(self):
        return self.ask("[...groundspeed.position]")

    def advance_to(self, screen, each_time=lambda: None):
        for _ in range(60):
            if self.screen == screen:
                return
            each_time()
            self.advance(30)
        pytest.fail(f"the game shows {self.screen}, and never reached {screen}")

    def start_act(self, jump=None):
        """Jump takes the first choice of every menu."""
        self.advance_to("Act", jump or (lambda: self.page.keyboard.press("Space")))
        self.advance(180)
        return self

    def hold(self, key, frames, hertz=60):
        self.page.keyboard.down(key)
        self.advance(frames, hertz)
        self.page.keyboard.up(key)

    def box(self, selector):
        return self.frame.locator(selector).bounding_box()

    def picture(self):
        """What the browser shows where the game is, in the screen's own pixels."""
        dots, box = self.ask("devicePixelRatio"), self.box("#picture")
        edges = [box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]]
        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB").crop([round(it * dots) for it in edges])
