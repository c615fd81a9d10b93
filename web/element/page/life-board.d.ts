/** `<life-board>`, which shows the pattern in its text as a live board. */
export interface LifeBoardElement extends HTMLElement {
  /** The `autoplay` attribute. */
  autoplay: boolean;
  /** The `speed` attribute, in generations a second. */
  speed: number;
}

declare global {
  interface HTMLElementTagNameMap {
    "life-board": LifeBoardElement;
  }
}
