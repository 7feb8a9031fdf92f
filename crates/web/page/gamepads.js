// Gamepads, which a page has to ask for their state.
"use strict";

class Gamepads {
  /** The buttons of the standard layout, in its order and by the engine's names. */
  static #BUTTONS = [
    ...["South", "East", "West", "North", "LeftShoulder", "RightShoulder", "LeftTrigger", "RightTrigger"],
    ...["Select", "Start", "LeftStick", "RightStick", "DPadUp", "DPadDown", "DPadLeft", "DPadRight", "Home"],
  ];

  #player;
  #onPress;
  /** Which buttons were down, by the index of each pad. */
  #known = new Map();

  constructor(player, onPress) {
    this.#player = player;
    this.#onPress = onPress;
  }

  poll() {
    const known = this.#known;
    this.#known = new Map();
    for (const { index, buttons, axes } of Gamepads.#connected()) {
      const down = Gamepads.#BUTTONS.map((_, place) => buttons[place]?.pressed ?? false);
      down.forEach((isDown, place) => {
        if (isDown === (known.get(index)?.[place] ?? false)) return;
        this.#player.button(index, Gamepads.#BUTTONS[place], isDown);
        if (isDown) this.#onPress();
      });
      this.#player.stick(index, axes[0] ?? 0, -(axes[1] ?? 0));
      this.#known.set(index, down);
    }
    for (const index of known.keys()) {
      if (!this.#known.has(index)) this.#player.unplug(index);
    }
  }

  static #connected() {
    try {
      return [...navigator.getGamepads()].filter((pad) => pad?.connected);
    } catch {
      // The page around a frame may forbid them, and some browsers do without HTTPS.
      return [];
    }
  }
}
