// Plays, pauses and steps through a game that the harness has worked out.
import type { Cell, Game } from "../protocol";
import { byId, onClick } from "./dom";
import { say } from "./language";

const stepsPerSecond = 5;
/** A longer game is played faster. */
const maxSeconds = 40;

function between(from: Cell, to: Cell, share: number): Cell {
  return {
    row: from.row + share * (to.row - from.row),
    column: from.column + share * (to.column - from.column),
  };
}

export class Playback {
  private readonly timeline = byId("timeline", HTMLInputElement);
  private readonly play = onClick("play", () => {
    if (this.frame === undefined) this.start();
    else this.goTo(Math.round(this.time));
  });
  private game?: Game;
  /** In steps. */
  private time = 0;
  private frame?: number;

  constructor(private readonly putBall: (place: Cell, rolls: boolean) => void) {
    onClick("step", () => this.goTo(Math.floor(this.time) + 1));
    onClick("step-back", () => this.goTo(Math.ceil(this.time) - 1));
    this.timeline.addEventListener("input", () => this.goTo(this.timeline.valueAsNumber));
  }

  show(game: Game): void {
    this.game = game;
    this.timeline.max = String(this.length);
    this.goTo(0);
  }

  start(): void {
    this.goTo(this.time < this.length ? this.time : 0);
    const speed = Math.max(stepsPerSecond, this.length / maxSeconds) / 1000;
    let last = performance.now();
    const advance = (): void => {
      const now = performance.now();
      this.draw(this.time + speed * (now - last));
      last = now;
      if (this.time < this.length) this.frame = requestAnimationFrame(advance);
      else this.goTo(this.length);
    };
    say(this.play, "player.pause");
    advance();
  }

  private get length(): number {
    return this.game?.steps.length ?? 0;
  }

  /** Pauses there. */
  private goTo(time: number): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
    say(this.play, "player.play");
    this.draw(time);
  }

  private draw(time: number): void {
    this.time = Math.max(0, Math.min(time, this.length));
    const done = Math.floor(this.time);
    this.timeline.valueAsNumber = done;
    say(byId("score", HTMLElement), ["player.score", this.game?.steps[done - 1]?.score ?? 0]);
    this.putBall(
      between(
        this.placeAfter(done, "left"),
        this.placeAfter(done + 1, "entered"),
        this.time - done,
      ),
      this.time > 0,
    );
  }

  /** A ball that is sent back only touches the near side of the cell, as in the picture. */
  private placeAfter(count: number, end: "entered" | "left"): Cell {
    const start = this.game?.scene.start ?? { row: 0, column: 0 };
    const step = this.game?.steps[count - 1];
    if (!step) return start;
    return step.isSentBack
      ? between(this.game?.steps[count - 2]?.left ?? start, step.entered, 0.5)
      : step[end];
  }
}
