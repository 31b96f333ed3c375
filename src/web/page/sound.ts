/** Plays the game's samples, a frame's worth at a time, each piece joined to the last. */

/** Seconds of audio queued ahead. More prevents underruns, but adds latency. */
const SHORTEST_LEAD = 0.05;
const LONGEST_LEAD = 0.2;
const START_DELAY = 0.01;
const STALL_TIME = 500; // ms

export class Sound {
  private context: AudioContext | undefined;
  private sampleRate = 0;
  /** The sample at which the next piece starts. */
  private next = 0;
  private lastAsked = 0;
  private longestGap = 0;

  constructor() {
    // Audio can start only in a user gesture. iOS does not count a swipe, so try on each event.
    for (const type of ["keydown", "pointerdown", "pointerup", "touchend", "click"]) {
      addEventListener(type, this.wake.bind(this), { capture: true });
    }
    // After an app switch, iOS may report the context as running while its clock has stopped. Close
    // the context, so that the next press creates a new one.
    document.addEventListener("visibilitychange", () => {
      const context = this.context;
      const time = context?.currentTime;
      setTimeout(() => {
        if (
          context &&
          context === this.context &&
          !document.hidden &&
          context.currentTime === time
        ) {
          this.context = undefined;
          this.next = 0;
          this.lastAsked = 0;
          context.close().catch(() => undefined);
        }
      }, STALL_TIME);
    });
  }

  /** False when the browser has no sound at all. */
  open(sampleRate: number): boolean {
    this.sampleRate = "AudioContext" in window ? sampleRate : 0;
    return this.sampleRate > 0;
  }

  wake(): void {
    if (this.sampleRate > 0 && this.context?.state !== "running") {
      this.context ??= new AudioContext({ sampleRate: this.sampleRate });
      this.context.resume().catch(() => undefined); // with no device, the game is silent
    }
  }

  framesWanted(): number {
    if (this.context?.state !== "running") {
      return 0;
    }
    const now = this.context.currentTime;
    // The lead follows the slowest recent frame, so that a slow machine does not crackle.
    this.longestGap = Math.min(
      Math.max(now - this.lastAsked, 0.99 * this.longestGap),
      LONGEST_LEAD,
    );
    this.lastAsked = now;
    if (this.next < now * this.sampleRate) {
      this.next = Math.ceil((now + START_DELAY) * this.sampleRate);
    }
    const lead = Math.min(Math.max(2 * this.longestGap, SHORTEST_LEAD), LONGEST_LEAD);
    return Math.floor((now + lead) * this.sampleRate) - this.next;
  }

  play(stereo: Float32Array): void {
    if (!this.context) {
      return;
    }
    const buffer = this.context.createBuffer(2, stereo.length / 2, this.sampleRate);
    for (const channel of [0, 1]) {
      buffer.getChannelData(channel).set(stereo.filter((_, place) => place % 2 === channel));
    }
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.context.destination);
    source.start(this.next / this.sampleRate);
    this.next += buffer.length;
  }
}
