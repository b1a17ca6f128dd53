// Shows the cabinet's pictures.

import { find } from "./curtain.js";

/** @import { Pair } from "./modules.js" */
/** @import { Image } from "./protocol.js" */

/** A picture that needs this little more than a whole-number enlargement is just stretched. */
const STRETCH = 0.25;

export class Screen {
  #shown = /** @type {HTMLCanvasElement} */ (find("canvas"));
  #original = document.createElement("canvas");

  /**
   * Reports the screen's size in physical pixels, now and whenever it changes.
   * @param {(size: Pair) => void} onResize
   */
  watch(onResize) {
    const measure = () => {
      const { width, height } = find("#screen").getBoundingClientRect();
      onResize([Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)]);
    };
    // A window that moves to another display changes its pixels, but not its size.
    const watchDensity = () => {
      measure();
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", watchDensity, { once: true });
    };
    watchDensity();
    new ResizeObserver(measure).observe(find("#screen"));
  }

  /**
   * Enlarges by a whole number without smoothing, and leaves the rest to the browser. Pixels
   * stay square and even, and only the seams between them are blended.
   * @param {Image} image
   * @param {Uint8ClampedArray<ArrayBuffer>} pixels
   */
  show({ size: [width, height], stride, area }, pixels) {
    const picture = new ImageData(pixels, stride, height);
    const times = Math.max(1, Math.ceil(area[2] / width - STRETCH));
    const shown = context(this.#shown, width * times, height * times);
    if (times === 1) {
      shown.putImageData(picture, 0, 0);
    } else {
      context(this.#original, width, height).putImageData(picture, 0, 0);
      shown.imageSmoothingEnabled = false;
      shown.drawImage(this.#original, 0, 0, width * times, height * times);
    }
    const [left, top, wide, high] = area.map((length) => `${length / devicePixelRatio}px`);
    Object.assign(this.#shown.style, { left, top, width: wide, height: high });
  }
}

/** @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
function context(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
}
