// Sixty ticks a second by the clock, whatever the monitor does.
"use strict";

class Pacer {
  /** After a longer stall the game carries on from where it was, instead of rushing ahead unseen. */
  static #MOST_AT_ONCE = 5;
  /** How far the game may be from the clock, in ticks, so that jitter does not make it skip and double them. */
  static #SLACK = 0.75;

  #last;
  /** It starts off the beat of both 60 and 120 Hz, where rounding could go either way. */
  #owed = 0.25;

  /** How many ticks have fallen due at `now`, in milliseconds. */
  due(now) {
    const passed = Math.min(((now - (this.#last ?? now)) * 60) / 1000, Pacer.#MOST_AT_ONCE);
    this.#last = now;
    this.#owed += passed;
    const even = Math.round(passed);
    const isNear = even > 0 && Math.abs(this.#owed - even) < Pacer.#SLACK;
    const ticks = isNear ? even : Math.max(0, Math.round(this.#owed));
    this.#owed -= ticks;
    return ticks;
  }
}
