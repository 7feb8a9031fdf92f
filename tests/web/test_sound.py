"""What reaches the speakers."""

import itertools
import math

from driver import OWN_HERTZ

LISTENER = """
const connect = GainNode.prototype.connect;
GainNode.prototype.connect = function (destination) {
  window.ear = connect.call(this, new AnalyserNode(this.context));
  return connect.call(this, destination);
};
window.loudness = () => {
  const samples = new Float32Array(2048);
  window.ear?.getFloatTimeDomainData(samples);
  return Math.max(...samples);
};
window.pitch = () => {
  const levels = new Float32Array(1024);
  window.ear?.getFloatFrequencyData(levels);
  return (levels.indexOf(Math.max(...levels)) * 44100) / 2048;
};
"""
STEP = 0.05
# Plays a sine through `Speakers` into a context that stops at each of `frames`, as if the page had woken there.
RECORD = """async ([frames, step]) => {
  const context = new OfflineAudioContext(2, 88200, 44100);
  const resume = context.resume.bind(context);
  Object.defineProperties(context, { state: { value: "running" }, baseLatency: { value: 0 } });
  context.resume = async () => {};
  window.AudioContext = function () { return context; };
  let made = 0;
  const samples = (count) => {
    made += count;
    return new Float32Array(2 * count).map((_, place) => Math.sin((made - count + place % count) * step));
  };
  const speakers = new Speakers({ samples });
  speakers.wake();
  for (const frame of frames) context.suspend(frame / 60).then(() => (speakers.topUp(), resume()));
  return [...(await context.startRendering()).getChannelData(1)];
}"""


def test_music_starts_with_the_first_key(new_tab, flatland):
    tab = new_tab(script=LISTENER, own_clock=False).open(flatland)
    assert tab.ask("window.ear") is None
    tab.page.keyboard.press("KeyQ")
    tab.wait_for("loudness() > 0.02")


def test_a_games_own_tune_is_heard(new_tab, own_site):
    tab = new_tab(script=LISTENER, own_clock=False).open(own_site)
    tab.page.keyboard.press("KeyQ")
    tab.wait_for(f"loudness() > 0.02 && Math.abs(pitch() - {OWN_HERTZ}) < 22")


def test_buffers_join_without_a_click(new_tab, flatland):
    frames = [frame + frame % 3 / 4 for frame in range(119) if frame % 10 != 9]
    heard = new_tab().open(flatland).ask(RECORD, [frames, STEP])
    start = 768
    assert max(abs(heard[start + place] - math.sin(place * STEP)) for place in range(256, 87000)) < 0.001


def test_a_stall_is_a_hush_and_not_a_click(new_tab, flatland):
    heard = new_tab().open(flatland).ask(RECORD, [[*range(40), *range(70, 119)], STEP])
    assert max(heard[36000:50000]) == 0 and max(heard[60000:]) > 0.99
    assert max(abs(one - other) for one, other in itertools.pairwise(heard)) < 1.1 * STEP
