// One side of the player: a board, the variables, the counters, the tree and the source.
/* global boardMarkup, decodeSearch, isFlipped, PAINTS, pathTo, pick, say, TreeView, variableRows */
/* exported Panel */
"use strict";

/** @type {Record<string, string[]>} for queens, and for sequences */
const COUNTER_NAMES = {
  placed: ["column.placed", "player.chosen"],
  tested: ["column.tested", "player.tried"],
  copied_bytes: ["column.copied", "column.copied"],
  duplicates: ["column.duplicates", "column.duplicates"],
  solutions: ["column.solutions", "player.sequences"],
};

/**
 * @param {number} part
 * @param {number} whole
 */
function percent(part, whole) {
  const share = whole > 0 ? (100 * part) / whole : 100;
  return share >= 10 ? String(Math.floor(share)) : share.toLocaleString("en", { maximumSignificantDigits: 2 });
}

/**
 * Scrolls a box alone, and not the page around it.
 * @param {HTMLElement} box
 * @param {HTMLElement} child
 */
function keepInView(box, child) {
  const top = child.offsetTop - box.scrollTop;
  if (top < 0 || top + child.offsetHeight > box.clientHeight) box.scrollTop = child.offsetTop - (box.clientHeight - child.offsetHeight) / 2;
}

class Panel {
  /**
   * @param {Recorded} variant
   * @param {number} n
   * @param {number} m
   * @param {boolean} showsRefused
   */
  constructor(variant, n, m, showsRefused) {
    const template = /** @type {HTMLTemplateElement} */ (pick(document, "#panel"));
    this.element = document.importNode(pick(template.content, ".panel"), true);
    this.name = variant.name;
    this.board = { n, m: variant.isQueens ? n : m, isQueens: variant.isQueens };
    this.search = decodeSearch(variant.searches[`${n},${this.board.m}`]);
    // A free square that is refused always shows, if the answer is then wrong.
    const { steps } = this.search;
    this.steps = steps.filter((step) => showsRefused || step.kind !== "refuse" || (step.isWrong && steps[steps.length - 1].isWrong));
    this.firstWrong = this.steps.findIndex((step) => step.isWrong);
    /** @type {TreeView | null} */
    this.tree = null;

    pick(this.element, "h3 code").textContent = variant.name;
    if (!variant.countsCopies) pick(this.element, "div:has(> [data-counter=copied_bytes])").style.display = "none";
    pick(this.element, ".first-wrong").hidden = this.firstWrong < 0;
    pick(this.element, ".board").setAttribute("viewBox", `${-n / 10} ${-n / 10} ${1.2 * n} ${this.board.m + n / 5}`);
    const source = pick(document, `#${CSS.escape(variant.chapter)} .whole`);
    pick(this.element, ".listing").append(...source.cloneNode(true).childNodes);
    // Room for the most variables that it ever has, so that nothing below them jumps.
    const rows = this.steps.reduce((most, { frames }) => Math.max(most, frames[frames.length - 1]
      .reduce((sum, { shape }) => sum + (shape === "paint" ? 0 : shape === "tally" ? 2 : 1), 0)), 0);
    this.element.style.setProperty("--variables", String(rows));
  }

  /** @param {Panel[]} pair */
  plantTree(pair) {
    this.tree = new TreeView(pick(this.element, ".tree"), this.search, pair.map(({ search }) => search));
  }

  /**
   * Whether its tree or its board ever has this mark.
   * @param {string} mark
   */
  draws(mark) {
    const paint = PAINTS.indexOf(mark);
    return paint < 0 ? this.search.nodes.some(({ ending }) => ending === mark)
      : this.steps.some(({ frames }) => frames[frames.length - 1].some(({ shape, cells }) => shape === "paint" && cells.includes(paint)));
  }

  get lastStep() {
    return this.steps.length - 1;
  }

  /** @param {number} wanted past the end, the last step stays up */
  stepAt(wanted) {
    return this.steps[Math.min(wanted, this.lastStep)];
  }

  /** @param {number} wanted */
  show(wanted) {
    const step = this.stepAt(wanted);
    const status = pick(this.element, ".status");
    status.className = `status ${step.kind} ${step.isWrong ? "wrong" : ""}`;
    status.textContent = say(...step.words);
    if (step.recalls !== undefined) status.append(" ", say(isFlipped(step) ? "player.flipped" : "player.completed"));
    this.showCounters(step.counters);
    this.showBoard(step);
    this.showLine(step);
    this.tree?.show(step);
    this.tree?.svg.setAttribute("aria-label", say("player.tree"));
  }

  /** @param {string} counter */
  nameOf(counter) {
    return say(COUNTER_NAMES[counter][Number(!this.board.isQueens)]);
  }

  /** @param {Counters} counters */
  showCounters(counters) {
    for (const [name, value] of Object.entries(counters)) {
      const cell = pick(this.element, `[data-counter="${name}"]`);
      cell.textContent = value.toLocaleString("en");
      pick(cell.parentNode ?? cell, "dt").textContent = this.nameOf(name);
    }
    const { whole, isEstimate } = this.search;
    const end = this.steps[this.lastStep];
    const played = say(isEstimate ? "player.share-about" : "player.share", percent(counters.placed, whole), whole, this.nameOf("placed"));
    const share = pick(this.element, ".share");
    share.textContent = end.kind === "cut" ? say("player.cut", played, percent(end.counters.placed, whole)) : played;
    share.classList.toggle("cut", end.kind === "cut");
    share.style.setProperty("--played", `${percent(counters.placed, whole)}%`);
  }

  /** @param {Step} step */
  showBoard(step) {
    const { n, isQueens } = this.board;
    const queens = [step.node, step.recalls ?? []].flat().flatMap((node) => pathTo(node).slice(1))
      .map(({ row, column }) => ({ row, column: isFlipped(step) ? n - 1 - column : column }));
    const board = pick(this.element, ".board");
    board.innerHTML = boardMarkup(step, queens, this.board);
    const marks = queens.map(({ row, column }) => (isQueens ? `(${row},${column})` : column + 1)).join(" ");
    const [empty, filled] = isQueens ? ["player.empty-board", "page.board"] : ["step.start-value", "player.sequence-board"];
    board.setAttribute("aria-label", say(queens.length > 0 ? filled : empty, marks));
    const variables = pick(this.element, ".variables");
    variables.replaceChildren(...variableRows(step, n));
    const lit = variables.querySelector(".tally .set");
    if (lit instanceof HTMLElement) keepInView(pick(variables, ".tally .cells"), lit);
  }

  /** @param {Step} step */
  showLine({ line }) {
    const listing = pick(this.element, ".listing");
    listing.setAttribute("aria-label", say("player.source", this.name));
    for (const lit of listing.querySelectorAll(".lit")) lit.classList.remove("lit");
    /** @type {(number: number) => Element[]} a statement's lines, each with its probe and without */
    const linesFrom = (number) => {
      const found = [...listing.querySelectorAll(`[data-line="${number}"]`)];
      return /[=,|&]\s*$/.test(found[0]?.textContent ?? "") ? [...found, ...linesFrom(number + 1)] : found;
    };
    const forms = linesFrom(Number(line));
    for (const form of forms) form.classList.add("lit");
    const shown = forms.find((form) => form.clientHeight > 0);
    if (shown instanceof HTMLElement) keepInView(listing, shown);
  }
}
