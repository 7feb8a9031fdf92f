// The picture: its pixels, its size and full screen.
"use strict";

class Display {
  #player;
  #stage = document.getElementById("stage");
  #canvas = document.getElementById("picture");
  #context = this.#canvas.getContext("2d", { alpha: false });
  #layout = "";
  #isChanging = false;

  constructor(player) {
    this.#player = player;
    const button = document.getElementById("fullscreen");
    button.hidden = !document.fullscreenEnabled;
    button.addEventListener("click", () => {
      // With the focus, it would take Space and Enter for more clicks.
      button.blur();
      player.fullscreen = !document.fullscreenElement;
      this.#fillScreen();
    });
    document.addEventListener("fullscreenchange", () => (player.fullscreen = Boolean(document.fullscreenElement)));
  }

  draw() {
    const pixels = this.#player.draw();
    const width = pixels.length / 4 / this.#canvas.height;
    if (this.#canvas.width !== width) this.#canvas.width = width;
    this.#context.putImageData(new ImageData(pixels, width), 0, 0);
    this.#fit();
    this.#fillScreen();
  }

  /** Gives each of the game's pixels a whole square of the screen's, unless there is room for less than one. */
  #fit() {
    const { width, height } = this.#canvas;
    const dots = devicePixelRatio;
    const room = this.#stage.getBoundingClientRect();
    const [roomWidth, roomHeight] = [Math.round(room.width * dots), Math.round(room.height * dots)];
    const most = Math.min(roomWidth / width, roomHeight / height);
    const chosen = (document.fullscreenElement ? 0 : this.#player.scale) || Infinity;
    const scale = Math.min(Math.floor(most) || most, chosen);
    const [left, top] = [roomWidth - width * scale, roomHeight - height * scale].map((spare) => Math.floor(spare / 2));
    const px = (length) => `${length / dots}px`;
    const layout = `translate: ${px(left)} ${px(top)}; width: ${px(width * scale)}; height: ${px(height * scale)}`;
    if (layout !== this.#layout) this.#canvas.style.cssText = this.#layout = layout;
  }

  async #fillScreen() {
    const wanted = this.#player.fullscreen;
    if (this.#isChanging || wanted === Boolean(document.fullscreenElement)) return;
    this.#isChanging = true;
    try {
      await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      if (wanted) Notices.tell("The browser refused full screen.");
    }
    this.#player.fullscreen = Boolean(document.fullscreenElement);
    this.#isChanging = false;
  }
}
