// Loads the engine and the game, and plays them on the page's devices.
"use strict";

function decode(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, place) => text.charCodeAt(place));
}

async function load() {
  const tooOld = "This browser is too old, or has WebAssembly turned off. Try a recent Chrome, Firefox or Safari.";
  if (!window.WebAssembly || !window.DecompressionStream) throw new Error(tooOld);
  if (typeof ENGINE_DATA === "undefined" || typeof GAME_DATA === "undefined") {
    throw new Error("Some of its files are cut short. Load the page again, or upload them again.");
  }
  const unpacked = new Blob([decode(ENGINE_DATA)]).stream().pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: await new Response(unpacked).arrayBuffer() });
  wasm_bindgen.reportPanics();
  return new wasm_bindgen.Player(decode(GAME_DATA.files), new Saves(GAME_DATA.id));
}

function play(player) {
  const pacer = new Pacer();
  const display = new Display(player);
  const speakers = new Speakers(player);
  const touch = new TouchControls(player);
  const gamepads = new Gamepads(player, () => {
    speakers.wake();
    touch.show(false);
  });
  listenToKeys(player);

  const pause = () => {
    touch.releaseAll();
    player.pause();
  };
  addEventListener("blur", pause);
  document.addEventListener("visibilitychange", () => document.hidden && pause());

  const hint = () => {
    if (touch.isShown) return "";
    if (!document.hasFocus()) return "Click here to use the keyboard";
    return speakers.isPlaying || navigator.userActivation?.hasBeenActive ? "" : "Press a key or click for sound";
  };
  const step = (now) => {
    gamepads.poll();
    const ticks = pacer.due(now);
    for (let tick = 0; tick < ticks; tick++) player.tick(speakers.isPlaying);
    speakers.topUp();
    if (ticks > 0) display.draw();
    player.takeNotices().forEach(Notices.tell);
    Notices.hint(hint());
  };
  const frame = (now) => {
    try {
      step(now);
      requestAnimationFrame(frame);
    } catch (error) {
      giveUp(error);
    }
  };
  requestAnimationFrame(frame);
  Notices.ready();
  // For the browser's console, and for tests.
  window.groundspeed = player;
}

function giveUp(error) {
  console.error(error);
  Notices.fail(error.message);
}

load().then(play).catch(giveUp);
