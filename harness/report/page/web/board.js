// Draws a step on the board: the queens, and over the squares whatever the variant's variables hold.
// The markup holds numbers only.
/* exported boardMarkup, isFlipped, PAINTS, tintOf */
"use strict";

const PAINTS = ["", "painted", "stale", "missing"];

/**
 * The class that colours a variable, here and in its row of cells.
 * @param {Variable} variable
 * @param {number} index
 */
function tintOf({ shape }, index) {
  const tint = shape === "next-row" ? index % 3 : ["columns", "sums", "differences"].indexOf(shape);
  return tint < 0 ? "plain" : `tint-${tint}`;
}

/**
 * @param {string} kind
 * @param {number} row
 * @param {number} column
 */
function squareMarkup(kind, row, column) {
  return `<rect class="${kind}" x="${column + 0.04}" y="${row + 0.04}" width=".92" height=".92"/>`;
}

/**
 * @param {string} kind
 * @param {number} row
 * @param {number} column
 */
function crossMarkup(kind, row, column) {
  return `<path class="${kind}" d="M${column}.35 ${row}.35l.3.3m0-.3l-.3.3"/>`;
}

/**
 * @param {number[]} cells
 * @param {number} n
 */
function paintMarkup(cells, n) {
  return cells.map((paint, i) => {
    const [row, column] = [Math.floor(i / n), i % n];
    if (paint === 0) return "";
    return squareMarkup(PAINTS[paint], row, column) + (PAINTS[paint] === "missing" ? "" : crossMarkup("cross", row, column));
  }).join("");
}

/**
 * Each flag is a lamp at the edge of the board. One that is set lights its whole line.
 * @param {Variable} variable
 * @param {number} n
 * @param {number} m
 */
function flagsMarkup(variable, n, m) {
  const gap = n * 0.03;
  const shapes = variable.cells.map((isSet, i) => {
    const [down, across] = [Math.max(0, i - n), Math.max(0, n - i)];
    const [x, y] = [Math.min(i + 1, n), Math.max(0, i + 1 - n)];
    const ends = {
      columns: [i + 0.5, -2 * gap, i + 0.5, m],
      sums: [x + gap * 0.7, y - gap * 0.7, y, x],
      differences: [across - gap * 0.7, down - gap * 0.7, n - down, n - across],
    }[variable.shape];
    if (ends === undefined || (variable.shape === "differences" && i === 0)) return ""; // no diagonal has that number
    return `<circle class="${isSet ? "lit" : ""}" cx="${ends[0]}" cy="${ends[1]}" r="${gap * 0.6}"/>` + (isSet ? `<path d="M${ends.join(" ")}"/>` : "");
  });
  return `<g class="flags ${tintOf(variable, 0)}" stroke-width="${n * 0.009}">${shapes.join("")}</g>`;
}

/**
 * Each row keeps the masks that its call was given, so their bits are seen to shift on the way down.
 * @param {Variable[][]} frames
 * @param {number} m
 */
function masksMarkup(frames, m) {
  return frames.slice(0, m).map((variables, row) => variables.map((variable, index) => {
    if (variable.shape !== "next-row") return "";
    const bits = variable.cells.map((bit, column) => (bit ? `M${column + 0.09 + 0.28 * (index % 3)} ${row}.25h.26v.5h-.26z` : ""));
    return `<path class="mask ${tintOf(variable, index)} ${row + 1 < frames.length ? "earlier" : ""}" d="${bits.join("")}"/>`;
  }).join("")).join("");
}

/**
 * @param {Step} step
 * @param {number} n
 * @param {number} m
 */
function variablesMarkup({ frames }, n, m) {
  return masksMarkup(frames, m) + frames[frames.length - 1].map((variable) => {
    if (variable.shape === "paint") return paintMarkup(variable.cells, n);
    if (variable.shape !== "rows") return flagsMarkup(variable, n, m);
    return variable.cells.map((bit, row) => (bit ? `<path class="to-fill" d="M${n * 1.06} ${row}.15v.7" stroke-width="${n * 0.02}"/>` : "")).join("");
  }).join("");
}

/** @param {Step} step */
function isFlipped({ kind, recalls }) {
  return kind === "image" || (kind === "total" && recalls !== undefined);
}

/**
 * @param {Step} step
 * @param {{row: number, column: number}[]} queens
 * @param {{n: number, m: number, isQueens: boolean}} board
 */
function boardMarkup(step, queens, { n, m, isQueens }) {
  const { kind, clash } = step;
  const hasColors = step.frames[0].some(({ shape }) => shape === "tally");
  let shapes = `<rect class="squares" width="${n}" height="${m}"/><g class="numbers" font-size="${n * 0.08}">`;
  for (let row = 0; row < m; row++) shapes += `<text x="${-n * 0.07}" y="${row + 0.5}">${row}</text>`;
  for (let column = 0; column < n; column++) shapes += `<text x="${column + 0.5}" y="${m + n * 0.055}">${column + Number(!isQueens)}</text>`;
  shapes += "</g>";
  if (isFlipped(step)) shapes += `<path class="axis" d="M${n / 2} ${-n * 0.06}V${m}"/>`;
  else shapes += variablesMarkup(step, n, m);
  if (clash.length > 0) shapes += `<path class="clash-line" d="M${clash[1]}.5 ${clash[0]}.5L${clash[3]}.5 ${clash[2]}.5"/>`;
  for (const { row, column } of queens) {
    const clashes = kind !== "refuse" && [0, 2].some((i) => clash[i] === row && clash[i + 1] === column);
    const place = `y="${row}" width="1" height="1"`;
    if (isFlipped(step)) shapes += `<use href="#queen" class="ghost" x="${n - 1 - column}" ${place}/>`;
    const color = hasColors && (row + column) % 2 === 0 ? "light" : "queen";
    if (isQueens) shapes += `<use href="#queen" class="${clashes ? "clash" : color}" x="${column}" ${place}/>`;
    else shapes += `<text class="value" x="${column}.5" y="${row}.5">${column + 1}</text>`;
  }
  if (kind === "refuse") shapes += squareMarkup("refused", step.row, step.column) + crossMarkup("refused", step.row, step.column);
  if (kind === "place" || kind === "lift") shapes += squareMarkup("latest", step.row, step.column);
  return shapes;
}
