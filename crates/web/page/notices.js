// What the page says around the game. All of it is set as text, never as markup.
"use strict";

class Notices {
  static hasFailed = false;
  static #timer;

  static ready() {
    document.getElementById("cover").hidden = !Notices.hasFailed;
  }

  /** Stops the game and says why. Only the first failure is shown, since the others follow from it. */
  static fail(message) {
    if (Notices.hasFailed) return;
    Notices.hasFailed = true;
    document.body.classList.add("failed");
    document.getElementById("state").textContent = `The game cannot run.\n${message}`;
    document.getElementById("cover").hidden = false;
  }

  /** Says something for a few seconds. */
  static tell(message) {
    const notice = document.getElementById("notice");
    Object.assign(notice, { textContent: message, hidden: false });
    clearTimeout(Notices.#timer);
    Notices.#timer = setTimeout(() => (notice.hidden = true), 8000);
  }

  /** Says what the page is waiting for, until it is called with "". */
  static hint(message) {
    const hint = document.getElementById("hint");
    if (hint.textContent !== message) Object.assign(hint, { textContent: message, hidden: !message });
  }
}

for (const script of document.querySelectorAll("script[defer]")) {
  const name = script.getAttribute("src").split("?")[0];
  script.addEventListener("error", () =>
    Notices.fail(`${name} did not load. Try again, and check that every exported file is beside index.html.`),
  );
}
