"""The page: what it saves, what it says, and where it runs."""

import shutil

TITLE = '</title><script>window.broken = 1</script> "><img src=x> &amp; {{x}} {{edition}} é'
REFUSAL = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } });"


def finish_act(tab):
    tab.start_act().page.keyboard.down("ArrowRight")
    tab.advance_to("Results")
    tab.page.keyboard.up("ArrowRight")


def unlocked_acts(tab):
    """The picture of the list of acts."""
    tab.advance(60)
    for key in ["Space", "ArrowDown", "Space"]:
        tab.hold(key, 2)
        tab.advance(2)
    tab.advance_to("Acts", lambda: tab.page.keyboard.press("Space"))
    tab.advance(60)
    return tab.picture()


def test_progress_and_settings_survive_a_reload_and_belong_to_one_game(new_tab, flatland, export_flatland):
    tab = new_tab()
    fresh = unlocked_acts(tab.open(flatland))
    assert unlocked_acts(tab.open(flatland)) == fresh
    finish_act(tab.open(flatland))
    assert "act.tmx" in tab.ask("localStorage['groundspeed/flatland/flatland-progress.json']")
    assert unlocked_acts(tab.open(flatland)) != fresh

    tab.hold("F10", 2)
    for address, width in [(flatland, 400), (export_flatland("another"), 320)]:
        tab.open(address).advance(2)
        assert tab.ask("picture.width") == width


def test_a_browser_that_will_not_store_still_plays(new_tab, flatland):
    tab = new_tab(script=REFUSAL).open(flatland)
    assert "will not save" in tab.page.text_content("#notice")
    finish_act(tab)


def test_a_damaged_save_is_kept(new_tab, flatland):
    key = "groundspeed/flatland/settings.json"
    tab = new_tab(script=f"localStorage['{key}'] = '{{';").open(flatland)
    tab.advance(2)
    assert "damaged" in tab.page.text_content("#notice")
    assert tab.ask("({ ...localStorage })") == {f"{key}.damaged-1": "{"}


def test_a_title_is_shown_as_typed(new_tab, export_flatland):
    tab = new_tab().open(export_flatland("hostile", title=TITLE))
    shown = [tab.page.title(), tab.page.text_content("h1"), tab.page.get_attribute("#picture", "aria-label")]
    assert shown == [TITLE] * 3
    assert tab.ask("[window.broken, document.images.length]") == [None, 0]
    tab.start_act()


def test_the_page_plays_from_the_disk(new_tab, flatland, sites):
    finish_act(new_tab().open((sites / "flatland/index.html").as_uri()))


def test_a_click_gives_a_frame_the_keys_and_they_do_not_scroll_its_host(new_tab, flatland, sites, other_origin):
    frame = f'<iframe src="{flatland}index.html" width="640" height="448" allow="autoplay; fullscreen; gamepad">'
    (sites / "host.html").write_text(f'<input>{frame}</iframe><div style="height: 3000px"></div>')
    tab = new_tab()
    tab.page.goto(f"{other_origin}/host.html")
    tab.frame = tab.page.frames[1]
    tab.wait_for_game()
    tab.page.click("input")
    tab.advance(2)
    assert "Click here" in tab.frame.text_content("#hint")
    tab.page.mouse.click(400, 300)
    tab.start_act().hold("ArrowDown", 5)
    assert tab.frame.text_content("#hint") == "" and tab.page.evaluate("scrollY") == 0
    tab.page.click("input")
    tab.wait_for("groundspeed.screen == 'Pause'")


def test_a_missing_or_damaged_file_is_explained(new_tab, flatland, sites, origin):
    copy, tab = shutil.copytree(sites / "flatland", sites / "broken"), new_tab()

    def complaint():
        tab.page.goto(f"{origin}/broken/")
        tab.wait_for("document.querySelector('.failed')")
        return tab.page.inner_text("#state")

    tab.page.route("**/*", lambda route: route.continue_())  # This turns the cache off.
    (copy / "game-data.js").write_text('const GAME_DATA = { id: "a", files: "AAAA" };')
    assert "game-data.js: this bundle of files is damaged" in complaint()
    (copy / "engine-data.js").unlink()
    assert "engine-data.js did not load" in complaint()
