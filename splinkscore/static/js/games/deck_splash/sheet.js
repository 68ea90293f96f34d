// @ts-check
/** A Deck Splash box of the desk's grid: the card, and a J for each Joker given away. */

import { config, startSheet } from "../../sheet.js";

/** @type {{cards: {card: string, value: number}[], joker_penalty: number}} */
const { cards, joker_penalty: penalty } = config.limits;
const BOX = /^(JOKER|10|[1-9AJQK*])([ J+]*)$/;
/** @type {Record<string, string>} */
const ON_A_NUMBER_PAD = { 1: "A", "*": "JOKER" };
/** As on the score pad. @type {Record<string, string>} */
const SHORT = { "*": "JOKER", X: "JOKER", T: "10" };

startSheet({
  extend(text, pressed) {
    const key = pressed.toUpperCase();
    if (!text) return SHORT[key] ?? key;
    if (!BOX.test(text)) return text + key;
    if ("J+".includes(key)) return `${text.trimEnd()} J`;
    return /[1-9AQK*XT]/.test(key) ? null : text + key;
  },
  score(text) {
    const [, face, given = ""] = BOX.exec(text.trim().toUpperCase()) ?? [];
    const found = cards.find(({ card }) => card === (ON_A_NUMBER_PAD[face] ?? face));
    return found ? found.value + penalty * given.replaceAll(" ", "").length : null;
  },
});
