// @ts-check
/** Draws a result or a table as a picture, with this device's fonts for names in any script. */

import { element } from "./dom.js";

/**
 * @typedef {[place: number, name: string, points: string]} Line
 * @typedef {{owner: string, name: string, note: string, lines: Line[], more: string}} Summary
 */

const WIDTH = 1080;
const MARGIN = 60;
const HEAD = 290;
const ROW = 88;
const FOOT = 110;
const NIGHT = "#221a4a";
const SOFT = "#cfc8f0";
const STRIPES = ["#1f6fe5", "#f07c12", "#7d3fe0", "#12874a"];
const MEDALS = ["#ffc93c", "#d9dde6", "#eeb184"];
const FAMILY = getComputedStyle(document.body).fontFamily;

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Summary} summary */
function draw({ owner, name, note, lines, more }) {
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  canvas.height = HEAD + lines.length * ROW + FOOT;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [inner, right] = [WIDTH - 2 * MARGIN, WIDTH - MARGIN];

  /** @type {(colour: string, x: number, y: number, w: number, h: number, radius?: number) => void} */
  const box = (colour, x, y, w, h, radius = 0) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x, y, w, h, radius);
    pen.fill();
  };
  /**
   * Text that is too long gets smaller, so that no name is cut.
   * @type {(text: string, colour: string, size: number, x: number, y: number, room: number, align?: CanvasTextAlign) => void}
   */
  const write = (text, colour, size, x, y, room, align = "left") => {
    pen.font = `800 ${size}px ${FAMILY}`;
    const scale = Math.max(0.55, Math.min(1, room / pen.measureText(text).width));
    pen.font = `800 ${size * scale}px ${FAMILY}`;
    Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
    pen.fillText(`\u2068${text}\u2069`, x, y, room);
  };

  box(NIGHT, 0, 0, WIDTH, canvas.height);
  for (const [at, colour] of STRIPES.entries()) box(colour, (at * WIDTH) / 4, 0, WIDTH / 4, 20);
  write(owner, MEDALS[0], 40, MARGIN, 85, inner);
  write(name, "#fff", 72, MARGIN, 160, inner);
  write(note, SOFT, 34, MARGIN, 235, inner);
  for (const [at, [place, who, points]] of lines.entries()) {
    const top = HEAD + at * ROW;
    const middle = top + 40;
    box(place === 1 ? "#fff3cc" : "#fff", MARGIN, top, inner, 76, 22);
    box(MEDALS[place - 1] ?? "#ece9f8", MARGIN + 12, top + 9, 58, 58, 29);
    write(String(place), NIGHT, 32, MARGIN + 41, middle, 50, "center");
    write(who, NIGHT, 42, MARGIN + 92, middle, inner - (points ? 290 : 120));
    write(points, NIGHT, 42, right - 28, middle, 150, "right");
  }
  write(more, SOFT, 34, MARGIN, canvas.height - 60, inner / 2);
  write("splinkscore", SOFT, 30, right, canvas.height - 60, inner / 2, "right");
  return canvas;
}

async function offer() {
  if (!document.getElementById("summary")) return;
  /** @type {Summary} */
  const summary = JSON.parse(part("summary").textContent);
  // A canvas does not wait for a font. Without the network, the device's own will do.
  await document.fonts.load(`800 40px ${FAMILY}`, JSON.stringify(summary)).catch(() => {});
  const canvas = draw(summary);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  const files = [new File([blob], `${summary.name}.png`, { type: blob.type })];
  const alt = `${summary.name}: ${summary.note}`;
  part("picture").replaceChildren(element("img", { src: canvas.toDataURL(), alt }));
  part("as-picture").hidden = false;
  const saved = element("a", { href: URL.createObjectURL(blob), download: files[0].name });
  part("save-picture").onclick = () => saved.click();
  // There is no share sheet on plain HTTP. Dismissing one rejects, and needs no answer.
  part("send-picture").hidden = !navigator.canShare?.({ files });
  part("send-picture").onclick = () => navigator.share({ files }).catch(() => {});
}

document.addEventListener("page:update", offer);
offer();
