// One game's settings and progress, in localStorage. A browser may refuse any use of it, and play then goes on.
"use strict";

class Saves {
  #prefix;
  #hasTold = false;

  /** Hosts such as itch.io serve many games from one origin, so each has its `id` in its keys. */
  constructor(id) {
    this.#prefix = `groundspeed/${id}/`;
  }

  load(name) {
    return this.#attempt(() => localStorage.getItem(this.#prefix + name));
  }

  save(name, text) {
    this.#attempt(() => localStorage.setItem(this.#prefix + name, text));
  }

  move(name, newName) {
    const moved = this.#attempt(() => {
      localStorage.setItem(this.#prefix + newName, localStorage.getItem(this.#prefix + name));
      localStorage.removeItem(this.#prefix + name);
      return true;
    });
    return moved === true;
  }

  #attempt(use) {
    try {
      return use();
    } catch {
      if (!this.#hasTold) Notices.tell("This browser will not save, so progress lasts only until the page is closed.");
      this.#hasTold = true;
      return null;
    }
  }
}
