// Plays two panels, which follow one step number.
/* global ARRIVAL, choiceFromLink, inflateRecordings, linkTo, listenForKeys, Menus, Panel, pick, say */
"use strict";

/** @param {Recorded[]} variants */
function startPlayer(variants) {
  const player = pick(document, "#player");
  const speedMenu = /** @type {HTMLSelectElement} */ (pick(player, "#speed"));
  const slider = /** @type {HTMLInputElement} */ (pick(player, "#position"));
  const menus = new Menus(player, variants, change);

  /** @type {Choice} */
  let wanted = { left: "", right: "", n: 0, m: 0, refused: false };
  let playing = wanted;
  /** @type {Panel[]} */
  let panels = [];
  let position = 0; // a fraction while playing
  let lastStep = 0;
  let frame = 0; // the animation frame that is waiting; 0 when paused

  function show() {
    const step = Math.floor(position);
    for (const panel of panels) panel.show(step);
    slider.value = String(step);
    pick(player, "#step").textContent = `${step.toLocaleString("en")} / ${lastStep.toLocaleString("en")}`;
    pick(player, "#play").textContent = say(frame === 0 ? "player.play" : "player.pause");
    pick(player, "#link").setAttribute("href", linkTo(playing, step));
    pick(player, "#copied").textContent = "";
  }

  /** @param {number} step */
  function pauseAt(step) {
    cancelAnimationFrame(frame);
    frame = 0;
    position = Math.max(0, Math.min(Math.floor(step), lastStep));
    show();
  }

  /**
   * The address follows, so that Back and a reload return here, unless the reader has moved on.
   * @param {number} step
   */
  function goTo(step) {
    pauseAt(step);
    const { top, bottom } = player.getBoundingClientRect();
    if (top >= innerHeight || bottom <= 0) return;
    try {
      history.replaceState(null, "", linkTo(playing, position));
    } catch {
      // Safari refuses when this comes too often. The next stop puts it right.
    }
  }

  /** @param {number} since the time of the last frame */
  function playFrom(since) {
    frame = requestAnimationFrame((now) => {
      const before = Math.floor(position);
      // A hidden tab gets no frames, and should not leap ahead when it returns.
      position += Math.max(0, Math.min((now - since) / 1000, 0.25)) * Number(speedMenu.value);
      if (position >= lastStep) return goTo(lastStep);
      playFrom(now);
      if (Math.floor(position) !== before) show();
    });
  }

  function playOrPause() {
    if (frame !== 0) return goTo(position);
    if (position === lastStep) position = 0;
    playFrom(performance.now());
    show();
  }

  /** @param {Choice} choice */
  function load(choice) {
    wanted = choice;
    playing = menus.show(wanted);
    panels = menus.variantsOf(playing).map((variant) => new Panel(variant, playing.n, playing.m, playing.refused));
    for (const panel of panels) {
      panel.plantTree(panels);
      pick(panel.element, ".first-wrong").addEventListener("click", () => goTo(panel.firstWrong));
    }
    pick(player, ".panels").replaceChildren(...panels.map((panel) => panel.element));
    for (const key of player.querySelectorAll("[data-mark]")) {
      key.toggleAttribute("hidden", !panels.some((panel) => panel.draws(key.getAttribute("data-mark") ?? "")));
    }
    lastStep = Math.max(...panels.map((panel) => panel.lastStep));
    slider.max = String(lastStep);
  }

  /**
   * Showing or skipping the refused squares keeps the place of the first panel that is still searching.
   * @param {Partial<Choice>} changed
   */
  function change(changed) {
    const side = panels.findIndex((panel) => position < panel.lastStep);
    const place = panels[side]?.stepAt(Math.floor(position)).index;
    load({ ...wanted, ...changed });
    if (!("refused" in changed)) goTo(0);
    else goTo(side < 0 ? lastStep : panels[side].steps.filter((step) => step.index <= place).length - 1);
  }

  function enter() {
    player.scrollIntoView();
    player.focus({ preventScroll: true });
  }

  /** @param {boolean} scrolls */
  function followLink(scrolls) {
    const linked = choiceFromLink(location.hash);
    if (linked !== null) load(linked);
    pauseAt(linked?.step ?? position);
    if (linked !== null && scrolls) enter();
  }

  /** @param {Event} event */
  async function copyLink(event) {
    event.preventDefault();
    goTo(position);
    const isCopied = await navigator.clipboard?.writeText(new URL(linkTo(playing, position), location.href).href).then(() => true, () => false);
    pick(player, "#copied").textContent = say(isCopied ? "player.copied" : "player.not-copied");
  }

  /**
   * A variant plays beside the one that it changed, or else beside a right one of its kind.
   * @param {DOMStringMap} button
   */
  function playChapter({ play = "", beside, n, m }) {
    const [{ isQueens, group }] = menus.variantsOf({ ...wanted, left: play });
    const others = variants.filter((each) => each.name !== play && each.isQueens === isQueens && each.group !== "mistake");
    const other = others.find((each) => each.name === beside) ?? others[Number(group === "mistake")] ?? others[0];
    load({ left: play, right: other?.name ?? play, n: Number(n), m: isQueens ? 0 : Number(m), refused: wanted.refused });
    history.pushState(null, "", linkTo(playing, 0));
    pauseAt(0);
    enter();
    playOrPause();
  }

  /** @param {number} by */
  function changeSpeed(by) {
    speedMenu.selectedIndex = Math.max(0, Math.min(speedMenu.selectedIndex + by, speedMenu.length - 1));
  }

  const buttons = {
    first: () => goTo(0),
    back: () => goTo(position - 1),
    play: playOrPause,
    forward: () => goTo(position + 1),
    last: () => goTo(lastStep),
  };
  for (const [id, action] of Object.entries(buttons)) pick(player, `#${id}`).addEventListener("click", action);
  listenForKeys(player, {
    Home: buttons.first,
    ArrowLeft: buttons.back,
    " ": buttons.play,
    ArrowRight: buttons.forward,
    End: buttons.last,
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
  });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  pick(player, "#link").addEventListener("click", copyLink);
  pick(player, ".probes").addEventListener("change", show);
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.play === undefined) continue;
    button.hidden = false;
    button.addEventListener("click", () => {
      history.replaceState(null, "", `#${button.closest("article")?.id}`); // for Back
      playChapter(button.dataset);
    });
  }
  document.addEventListener("tongue", () => {
    menus.show(wanted);
    show();
  });
  addEventListener("hashchange", () => followLink(true));

  pick(player, "#stage").hidden = false;
  load(wanted);
  // After a reload or Back, the browser returns the reader to where they were.
  followLink(ARRIVAL === "navigate");
}

if ("DecompressionStream" in globalThis) {
  inflateRecordings(pick(document, "#recordings").textContent ?? "").then((variants) => variants.length > 0 && startPlayer(variants));
} else {
  pick(document, "#player").textContent = say("player.old-browser");
}
