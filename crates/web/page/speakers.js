// Sound, as short buffers laid end to end a little ahead of the device's clock. A worklet would need HTTPS.
"use strict";

class Speakers {
  /** The mixer's rate. At any other, each buffer would be resampled by itself, and the joins would click. */
  static #RATE = 44100;
  /** In samples: how far ahead to mix. It grows each time that the sound runs dry, and then slowly shrinks. */
  static #LEAD = { least: 3000, most: 8000, growth: 1000, shrinkage: 0.5 };
  /** In samples: the fade on each side of a gap, and the time that the device needs to hear of a change. */
  static #FADE = 256;
  static #NOTICE = 512;

  #player;
  #context;
  #gain;
  #lead = Speakers.#LEAD.least;
  /** The sample at which the last buffer ends. */
  #end = 0;

  constructor(player) {
    this.#player = player;
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      if (this.#context) document.hidden ? this.#context.suspend() : this.wake();
    });
  }

  get isPlaying() {
    return this.#context?.state === "running";
  }

  /** A browser allows sound only after a gesture. */
  wake() {
    if (this.isPlaying || !window.AudioContext) return;
    if (!this.#context) {
      this.#context = new AudioContext({ sampleRate: Speakers.#RATE });
      this.#gain = new GainNode(this.#context, { gain: 0 });
      this.#gain.connect(this.#context.destination);
    }
    this.#context.resume().catch(() => {});
  }

  /** Mixes as much as the device has played, so that the two never drift apart. */
  topUp() {
    if (!this.isPlaying) return;
    const [rate, fade, lead, gain] = [Speakers.#RATE, Speakers.#FADE, Speakers.#LEAD, this.#gain.gain];
    const now = Math.ceil((this.#context.currentTime + this.#context.baseLatency) * rate);
    const hasRunDry = this.#end - fade < now + Speakers.#NOTICE;
    const change = hasRunDry && this.#end > 0 ? lead.growth : -lead.shrinkage;
    this.#lead = Math.min(Math.max(this.#lead + change, lead.least), lead.most);
    const start = hasRunDry ? now + Speakers.#NOTICE + fade : this.#end;
    const count = Math.floor(now + this.#lead - start);
    if (count < 2 * fade) return;

    const samples = this.#player.samples(count);
    const buffer = new AudioBuffer({ numberOfChannels: 2, length: count, sampleRate: rate });
    for (const side of [0, 1]) buffer.copyToChannel(samples.subarray(side * count, (side + 1) * count), side);
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#gain);
    source.start(start / rate);
    this.#end = start + count;

    // The last buffer always ends in a fade, which the next one calls off. So a stall is a hush, and not a click.
    if (hasRunDry) gain.setValueAtTime(0, start / rate).linearRampToValueAtTime(1, (start + fade) / rate);
    else gain.cancelScheduledValues((start - fade / 2) / rate);
    gain.setValueAtTime(1, (this.#end - fade) / rate).linearRampToValueAtTime(0, this.#end / rate);
  }
}
