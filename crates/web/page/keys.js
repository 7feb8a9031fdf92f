// The keyboard, and the focus that a page in a frame needs in order to have it.
"use strict";

/** Shortcuts, the developer's tools and the way out of the page stay with the browser. */
function isForBrowser({ code, ctrlKey, metaKey, altKey, shiftKey }) {
  return ctrlKey || metaKey || (altKey && code !== "Enter") || code === "F12" || (shiftKey && code === "Tab");
}

function listenToKeys(player) {
  addEventListener("keydown", (event) => {
    if (Notices.hasFailed) return;
    // Or else the arrows and Space would scroll the page around the frame.
    if (!isForBrowser(event)) event.preventDefault();
    if (!event.repeat && !event.metaKey && event.code) player.key(event.code, true);
  });
  addEventListener("keyup", ({ code }) => {
    // macOS says nothing of keys that come up while Command is down.
    if (code.startsWith("Meta")) player.releaseKeys();
    else player.key(code, false);
  });
  addEventListener("blur", () => player.releaseKeys());
  addEventListener("pointerdown", () => window.focus());
  window.focus();
}
