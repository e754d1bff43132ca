// Keeps the reader's place through a reload and a change of language. A browser's own way is to keep a count of
// pixels, but the language, the open files and the player all change the page's height above the reader.
/* global pick */
/* exported ARRIVAL, keptThroughReload */
"use strict";

/** How the reader came to the page: by a link, a reload or Back. */
const ARRIVAL = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0])?.type;

/**
 * What `current` gave just before a reload; otherwise null. A browser may refuse to store it.
 * @template T
 * @param {string} name
 * @param {() => T} current
 * @returns {T | null}
 */
function keptThroughReload(name, current) {
  try {
    const store = sessionStorage;
    addEventListener("pagehide", () => store.setItem(`nqueens-${name}`, JSON.stringify(current())));
    return ARRIVAL === "reload" ? JSON.parse(store.getItem(`nqueens-${name}`) ?? "null") : null;
  } catch {
    return null;
  }
}

(() => {
  /** @typedef {{block: number, share: number} | null} Place how far down which block the eye is */

  // Both languages have the same blocks, in the same order.
  const boxes = () => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("main > * > *, article > *"))]
    .filter(({ lang }) => lang === "" || lang === document.documentElement.lang).map((block) => block.getBoundingClientRect());
  const eye = () => innerHeight / 4;

  /** @returns {Place} */
  function here() {
    const all = boxes();
    const block = all.map(({ top, height }) => height > 0 && top <= eye()).lastIndexOf(true);
    return scrollY > 0 && block >= 0 ? { block, share: (eye() - all[block].top) / all[block].height } : null;
  }

  /** @param {Place} place */
  function returnTo(place) {
    const box = place && boxes()[place.block];
    scrollTo(0, box ? scrollY + box.top + place.share * box.height - eye() : 0);
  }

  /** @type {Place} */
  let latest = null;
  addEventListener("scroll", () => (latest = here()));
  document.addEventListener("tongue", () => returnTo(latest));

  const folds = [...document.querySelectorAll("details")];
  const kept = keptThroughReload("place", () => ({ place: here(), open: folds.map((fold) => fold.open) }));
  if (kept === null) return;
  folds.forEach((fold, index) => (fold.open = kept.open[index]));
  addEventListener("load", () => returnTo(kept.place));
  // The player starts later, and scrolls to itself if the address names one of its steps.
  new MutationObserver((_, observer) => {
    observer.disconnect();
    returnTo(kept.place);
  }).observe(pick(document, "#player"), { childList: true, subtree: true });
})();
