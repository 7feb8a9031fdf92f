"""The simulation is the same in a browser, whose pointers are half as wide, as on the desktop."""

import json

from driver import ROOT, groundspeed

# Every zone and boss, each hero, time travel and a special stage. All have curves, which are built with floats.
REPLAYS = [
    "amber-meadow-1-cd",
    "amber-meadow-2-runner",
    "lantern-grotto-2-flyer",
    "clockwork-coast-1-good-future",
    "clockwork-coast-2-glider",
    "special-1",
]


def hashes(tab, replay, frames):
    """The state hash after `frames` of a replay, in the browser and on the desktop."""
    fields, runs, left = json.loads(replay.read_text()), [], frames
    for count, held in (run.split(":") for run in fields["inputs"].split()):
        if left > 0:
            runs.append(f"{min(int(count), left)}:{held}")
        left -= int(count)
    in_browser = tab.ask("text => groundspeed.stateHash(text)", json.dumps({**fields, "inputs": " ".join(runs)}))
    return in_browser, groundspeed("bench", "--replay", replay, "--frames", frames).stdout.split()[-1]


def length(replay):
    return sum(int(run.split(":")[0]) for run in json.loads(replay.read_text())["inputs"].split())


def test_bundled_replays_give_the_desktops_state_hashes(new_tab, flatland):
    tab, seen = new_tab().open(flatland), set()
    for replay in (ROOT / f"tests/replays/{name}.replay" for name in REPLAYS):
        # At three quarters a boss is being fought, and at the end it has gone.
        for frames in [length(replay) * 3 // 4, length(replay)]:
            in_browser, on_desktop = hashes(tab, replay, frames)
            assert in_browser == on_desktop, f"{replay.name} after {frames} frames"
            seen.add(in_browser)
    assert len(seen) == 2 * len(REPLAYS)


def test_a_new_games_replay_gives_the_desktops_state_hash(new_tab, own_game, own_site):
    level, replay = own_game / "levels/meadow.tmx", own_game / "run.replay"
    groundspeed("run", level, "--follower", "--inputs", "200:R 20:RJ 400:R", "--record", replay)
    tab = new_tab().open(own_site)
    for frames in [100, 300, 620]:
        in_browser, on_desktop = hashes(tab, replay, frames)
        assert in_browser == on_desktop
