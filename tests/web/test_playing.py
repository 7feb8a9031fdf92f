"""An exported game, under each device."""

import pytest
from driver import OWN_COLOUR, groundspeed
from PIL import Image, ImageChops

PAD = """
window.pad = { index: 2, connected: true, axes: [0, 0] };
pad.buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
navigator.getGamepads = () => [null, null, pad];
"""
PHONES = {"upright": {"width": 390, "height": 750}, "sideways": {"width": 750, "height": 360}}


def test_keys_play_an_act_that_looks_as_it_does_on_the_desktop(new_tab, export, tmp_path):
    tab = new_tab().open(export("bundled:game", "bundled")).start_act()
    tab.advance(240)
    groundspeed("run", "bundled:amber-meadow-1", "--inputs", "300:-", "--screenshot", tmp_path / "desktop.png")
    desktop, before = Image.open(tmp_path / "desktop.png").convert("RGB"), tab.picture()
    assert before.size == (640, 448)
    same = ImageChops.difference(before, desktop.resize(before.size, Image.NEAREST)).convert("L").histogram()[0]
    assert same > 0.85 * 640 * 448, "only the clock, the clouds and the animations may differ"

    x, y = tab.position
    tab.hold("Space", 10)
    assert tab.position[1] < y - 30
    tab.hold("ArrowRight", 120)
    assert tab.position[0] > x + 200
    assert ImageChops.difference(before, tab.picture()).convert("L").histogram()[0] < 0.7 * 640 * 448


def test_a_games_own_script_moves_its_own_art(new_tab, own_site):
    def snail():
        picture = tab.picture()
        difference = ImageChops.difference(picture, Image.new("RGB", picture.size, OWN_COLOUR))
        return difference.convert("L").point(lambda it: it == 0).getbbox()

    tab = new_tab().open(own_site).start_act()
    before = snail()
    tab.advance(16)
    after = snail()
    assert before[2] - before[0] == after[2] - after[0] > 50
    assert abs(after[0] - before[0]) == 2 * 16 * 96 // 256, "its script's speed, at twice the size"


def test_a_second_is_sixty_ticks_at_any_refresh_rate(new_tab, flatland):
    tab = new_tab().open(flatland)
    tab.advance(1)
    tab.ask("() => { groundspeed.tick = () => ticks++; }")
    for hertz in [30, 50, 60, 75, 120, 144, 240]:
        assert abs(tab.ask(f"ticks = 0, advance({hertz * 5}, {hertz}), ticks") - 300) <= 1, hertz
    assert tab.ask("ticks = 0, advance(1, 0.1), ticks") <= 6, "a stall is not caught up"
    jittery = "pacer = new Pacer(), Array.from({ length: 3000 }, (_, n) => pacer.due(n * 1000 / 59.94 + n % 3))"
    assert tab.ask(jittery)[1:].count(1) >= 2995


def test_a_gamepad_is_enough_and_unplugging_it_pauses(new_tab, flatland):
    tab = new_tab(script=PAD).open(flatland)
    tab.start_act(lambda: tab.ask("pad.buttons[0].pressed = true, advance(2, 60), pad.buttons[0].pressed = false"))
    start = tab.position[0]
    tab.ask("pad.axes[0] = 1, advance(60, 60), pad.axes[0] = 0, advance(90, 60)")
    furthest = tab.position[0]
    tab.ask("pad.buttons[14].pressed = true, advance(40, 60)")
    assert start + 50 < tab.position[0] < furthest
    tab.ask("pad = null, advance(2, 60)")
    assert tab.screen == "Pause"


@pytest.mark.parametrize("phone", PHONES)
def test_two_thumbs_run_and_jump(new_tab, flatland, phone):
    tab = new_tab(viewport=PHONES[phone], device_scale_factor=3, has_touch=True, is_mobile=True).open(flatland)
    device = tab.page.context.new_cdp_session(tab.page)

    def middle(button):
        box = tab.box(f"[data-button={button}]")
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(kind, *buttons):
        points = [{**middle(button), "id": finger} for finger, button in enumerate(buttons)]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        tab.wait_for(f"[...document.querySelectorAll('.down')].map(it => it.dataset.button) == '{','.join(buttons)}'")

    def tap(button):
        touch("touchStart", button)
        touch("touchEnd")

    tab.start_act(lambda: tap("South"))
    x, y = tab.position
    touch("touchStart", "DPadLeft")
    touch("touchMove", "DPadRight")
    touch("touchStart", "DPadRight", "South")
    tab.advance(25)
    assert tab.position[0] > x + 10 and tab.position[1] < y - 30
    touch("touchEnd")
    tap("Start")
    assert tab.screen == "Pause"

    picture, cross = tab.box("#picture"), tab.box("#cross")
    assert tab.picture().width % 320 == 0 and picture["width"] <= PHONES[phone]["width"]
    assert phone == "sideways" or picture["y"] + picture["height"] < cross["y"]


def test_a_desktop_has_no_touch_controls_and_only_whole_pixels(new_tab, flatland):
    tab = new_tab(viewport={"width": 701, "height": 503}, device_scale_factor=1.5).open(flatland).start_act()
    picture = tab.picture()
    assert not tab.page.is_visible("#touch") and picture.size == (960, 672)
    assert picture.resize((320, 224), Image.NEAREST).resize(picture.size, Image.NEAREST) == picture


def test_hiding_the_page_pauses_and_lets_go_of_the_keys(new_tab, flatland):
    tab = new_tab().open(flatland).start_act()
    start = tab.position
    tab.page.keyboard.down("ArrowRight")
    tab.advance(1)
    tab.ask("Object.defineProperty(document, 'hidden', { value: true })")
    tab.ask("document.dispatchEvent(new Event('visibilitychange'))")
    assert tab.screen == "Pause"
    tab.ask("dispatchEvent(new Event('blur'))")
    tab.page.keyboard.press("Enter")
    tab.advance(60)
    assert tab.screen == "Act" and tab.position[0] <= start[0] + 1


def test_full_screen_follows_the_button_the_key_and_the_browser(new_tab, flatland):
    tab = new_tab(own_clock=False).open(flatland)
    tab.page.click("#fullscreen")
    tab.wait_for("document.fullscreenElement && groundspeed.fullscreen")
    tab.ask("document.exitFullscreen()")
    tab.wait_for("!groundspeed.fullscreen")
    tab.page.keyboard.press("F11")
    tab.wait_for("document.fullscreenElement")


def test_quitting_starts_again(new_tab, flatland):
    tab = new_tab().open(flatland)
    tab.advance(60)
    tab.page.keyboard.press("Escape")
    assert tab.start_act().screen == "Act"
