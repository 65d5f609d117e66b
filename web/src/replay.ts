// "Find your coin": the search field, the board and its playback.

import { paintBoard } from "./board";
import { byId, element, part } from "./dom";
import type { Checked } from "./protocol";
import { describeEntrant, findEntrants } from "./search";
import type { Texts } from "./texts";

const MOST_NAMES_OFFERED = 8;

export class Replay {
  private readonly query = byId("query", HTMLInputElement);
  private readonly slider = byId("time", HTMLInputElement);
  private readonly length: number;
  private own: number | null = null;
  private seconds = 0;
  private animation: number | null = null;

  constructor(
    private readonly checked: Checked,
    private readonly texts: () => Texts,
  ) {
    this.length = (checked.frames.length - 1) / checked.draw.framesPerSecond;
    this.slider.max = String(this.length);
    this.query.value = "";
    // Assigned rather than added, so that they replace those of an earlier receipt.
    this.query.oninput = () => {
      const found = findEntrants(checked.draw.names, this.query.value);
      this.own = this.query.value.trim() ? (found[0] ?? null) : null;
      this.show();
    };
    this.slider.oninput = () => {
      this.seconds = this.slider.valueAsNumber;
      this.pause();
    };
    part("play").onclick = () => (this.animation === null ? this.play() : this.pause());
    window.onresize = () => this.paint();
    // A second in, the named coins have landed, so the first picture has the viewer's own.
    this.seconds = Math.min(1, this.length);
    this.show();
  }

  show(): void {
    const texts = this.texts();
    const found = findEntrants(this.checked.draw.names, this.query.value);
    const buttons = found.slice(0, MOST_NAMES_OFFERED).map((entrant) => {
      const button = element("button", "chip", element("bdi", "", this.checked.draw.names[entrant] ?? ""));
      button.setAttribute("aria-pressed", String(entrant === this.own));
      button.onclick = () => {
        this.own = entrant;
        this.show();
      };
      return button;
    });
    const more = found.length - buttons.length;
    part("names").replaceChildren(...buttons, more > 0 ? element("small", "", texts.moreNames(more)) : "");
    const own = this.own === null ? "" : describeEntrant(this.checked, this.own, texts);
    part("own").textContent = found.length === 0 ? texts.noSuchName : own;
    this.paint();
  }

  pause(): void {
    if (this.animation !== null) cancelAnimationFrame(this.animation);
    this.animation = null;
    this.paint();
  }

  private play(): void {
    const from = this.seconds < this.length ? this.seconds : 0;
    const started = performance.now();
    const step = () => {
      this.seconds = Math.min(this.length, from + (performance.now() - started) / 1000);
      this.animation = this.seconds < this.length ? requestAnimationFrame(step) : null;
      this.paint();
    };
    step();
  }

  private paint(): void {
    const texts = this.texts();
    this.slider.value = String(this.seconds);
    part("clock").textContent = texts.seconds(this.seconds.toFixed(1));
    part("play").textContent = this.animation === null ? texts.play : texts.pause;
    paintBoard(byId("board", HTMLCanvasElement), this.checked, this.seconds, this.own, texts.edge);
  }
}
