// The controls on a touch screen. Each finger presses whatever it is over, so a thumb can slide between buttons.
"use strict";

class TouchControls {
  /** As shares of a control's half width: how far beyond its edge it reaches, and the D-pad's idle middle. */
  static #REACH = 1.4;
  static #MIDDLE = 0.18;
  /** The sines of 22.5 and 30 degrees. Up and down ask for more, since a stray down would roll the hero. */
  static #LEAST_ACROSS = 0.383;
  static #LEAST_UPRIGHT = 0.5;

  #player;
  #cross = document.getElementById("cross");
  /** The buttons under each finger, and whether it came down on the D-pad, which then keeps it. */
  #fingers = new Map();

  constructor(player) {
    this.#player = player;
    const layer = document.getElementById("touch");
    addEventListener("pointerdown", (event) => {
      if (event.pointerType === "touch") this.show(true);
      if (!layer.contains(event.target)) return;
      this.#fingers.set(event.pointerId, { steers: TouchControls.#isNear(this.#cross, event), buttons: [] });
      this.#move(event);
    });
    addEventListener("pointermove", (event) => this.#move(event));
    for (const end of ["pointerup", "pointercancel"]) {
      addEventListener(end, ({ pointerId }) => this.#fingers.delete(pointerId) && this.#press());
    }
    addEventListener("keydown", () => this.show(false), { capture: true });
    layer.addEventListener("contextmenu", (event) => event.preventDefault());
    // Safari would take quick taps for a wish to zoom, and a long one for a wish to magnify.
    layer.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    this.show(matchMedia("(pointer: coarse)").matches);
  }

  get isShown() {
    return document.body.classList.contains("touching");
  }

  show(isShown) {
    if (isShown === this.isShown) return;
    document.body.classList.toggle("touching", isShown);
    this.releaseAll();
    // The game then names these controls on its screens.
    if (isShown) this.#player.touch("South", false);
  }

  releaseAll() {
    this.#fingers.clear();
    this.#press();
  }

  #move(event) {
    const finger = this.#fingers.get(event.pointerId);
    if (!finger) return;
    const under = () => [...document.querySelectorAll("#touch b")].find((it) => TouchControls.#isNear(it, event));
    finger.buttons = finger.steers ? this.#directions(event) : [under()?.dataset.button];
    this.#press();
  }

  #directions(event) {
    const [right, down] = TouchControls.#offset(this.#cross, event);
    const reach = Math.hypot(right, down);
    const [across, upright] = [right / TouchControls.#LEAST_ACROSS, down / TouchControls.#LEAST_UPRIGHT];
    const leans = { DPadRight: across, DPadLeft: -across, DPadDown: upright, DPadUp: -upright };
    return Object.keys(leans).filter((way) => reach > TouchControls.#MIDDLE && leans[way] > reach);
  }

  /** Tells the game of each button that has changed. */
  #press() {
    const held = [...this.#fingers.values()].flatMap((finger) => finger.buttons);
    for (const { classList, dataset } of document.querySelectorAll("[data-button]")) {
      const isDown = held.includes(dataset.button);
      if (isDown !== classList.contains("down")) this.#player.touch(dataset.button, classList.toggle("down"));
    }
  }

  /** From a control's middle, where its edges are at -1 and 1. */
  static #offset(control, { clientX, clientY }) {
    const { left, top, width, height } = control.getBoundingClientRect();
    return [((clientX - left) / width) * 2 - 1, ((clientY - top) / height) * 2 - 1];
  }

  static #isNear(control, event) {
    return Math.hypot(...TouchControls.#offset(control, event)) < TouchControls.#REACH;
  }
}
