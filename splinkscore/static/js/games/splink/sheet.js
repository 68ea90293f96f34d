// @ts-check
/** A SPLINK box of the desk's grid: the points, a minus, and the deduction. */

import { config, startSheet } from "../../sheet.js";

const { points, dearest } = config.limits;
const BOX = /^(\d+)(?:-(\d*))?$/;

startSheet({
  extend(text, key) {
    const [, piles, deduction] = BOX.exec(text) ?? [];
    if (!piles || !/\d/.test(key) || deduction === "") return text + key;
    /** @param {string} digits @param {number} most */
    const fits = (digits, most) => digits !== "0" && Number(digits + key) <= most;
    if (deduction === undefined) return fits(piles, points) ? text + key : `${text}-${key}`;
    return fits(deduction, dearest.at(-1)) ? text + key : null;
  },
  score(text) {
    const [, piles, deduction] = BOX.exec(text.replace(/\s/g, "").replace(/[−–]/, "-")) ?? [];
    return piles ? Number(piles) - Number(deduction ?? 0) : null;
  },
});
