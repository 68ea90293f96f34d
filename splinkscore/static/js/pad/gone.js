// @ts-check
/** At the address of a pad whose match is gone: lists what this device still has of it. */

import { drawLeftOver } from "./listing.js";

const match = document.getElementById("gone")?.dataset.match ?? "";
for (const chance of ["storage", "pageshow"]) addEventListener(chance, () => drawLeftOver(match));
document.addEventListener("page:update", () => drawLeftOver(match));
drawLeftOver(match);
