// The player.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { AWKWARD_NAME, file, nqueens, OWN_NAME, pageTest, PHONE, play, url } from "./testing.js";

const stepOf = (page) => page.locator("#position").inputValue().then(Number);
const statusOf = (panel) => panel.locator(".status").innerText();
const cellsOf = (panel) => panel.locator(".cells").evaluateAll((all) => all.map((row) => row.textContent));
const litOf = (panel) => panel.locator(".listing .lit:visible").first().innerText();
const hashOf = (page) => page.evaluate(() => location.hash);
const isOnScreen = (page, selector) => page.waitForFunction((wanted) => {
  const { top, bottom } = document.querySelector(wanted).getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}, selector);
/** Steps on until a panel has this element, and returns the squares of that panel's queens of each class. */
const stepUntil = (panel, selector) => panel.evaluate((element, wanted) => {
  for (let i = 0; i < 1000 && element.querySelector(wanted) === null; i++) document.querySelector("#forward").click();
  return Object.fromEntries(["queen", "light", "ghost"].map((kind) =>
    [kind, [...element.querySelectorAll(`use.${kind}`)].map((queen) => [queen.y.baseVal.value, queen.x.baseVal.value])]));
}, selector);
const isSolution = (queens, n) => [([row]) => row, ([, column]) => column, ([row, column]) => row + column, ([row, column]) => row - column]
  .every((lineOf) => queens.length === n && new Set(queens.map(lineOf)).size === n);
const namesOf = (page) => page.locator(".panel h3").allInnerTexts();

pageTest("the final counters equal count --stats, unless the recording says that it is cut", {}, async (page) => {
  let compared = 0;
  for (const variant of await page.locator("#variant-0 option").allTextContents()) {
    await page.selectOption("#variant-0", variant);
    for (const n of await page.locator("#size option").allTextContents()) {
      await page.selectOption("#size", n);
      await page.click("#last");
      const panel = page.locator(".panel").first();
      if ((await panel.locator(".status.cut").count()) > 0) {
        assert.match(await panel.innerText(), /recording stops here/);
        continue;
      }
      const [names, values] = nqueens("count", n, "--variant", [OWN_NAME, AWKWARD_NAME].includes(variant) ? "flag-arrays" : variant, "--stats").split("\n").map((row) => row.split(","));
      const shown = await panel.locator("[data-counter]:visible").evaluateAll((all) =>
        Object.fromEntries(all.map((cell) => [cell.dataset.counter, cell.textContent.replaceAll(",", "")])));
      const counted = names.map((name, i) => [name, values[i]]).slice(2).filter(([name]) => variant !== AWKWARD_NAME || name !== "copied_bytes");
      assert.deepEqual(shown, Object.fromEntries(counted), `${variant} ${n}`);
      compared++;
    }
  }
  assert.ok(compared > 40);
});

pageTest("the keys and the buttons step, play and change speed", {}, async (page) => {
  await page.locator("#player").focus();
  await page.locator("#stage").scrollIntoViewIfNeeded();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  assert.equal(await page.locator(".status").first().innerText(), "Place a queen on (1,2).");
  await page.keyboard.press("End");
  assert.equal(await page.locator(".status").first().innerText(), "Finished: the answer is 2.");
  await page.keyboard.press("Home");
  assert.equal(await stepOf(page), 0);
  await page.keyboard.press("+");
  assert.equal(await page.locator("#speed").inputValue(), "16");
  await page.keyboard.press("Space");
  await page.waitForFunction(() => document.querySelector("#position").valueAsNumber > 3);
  await page.keyboard.press("Space");
  assert.equal(await page.locator("#play").innerText(), "Play");
  await page.locator("#position").fill("10");
  await page.click("#forward");
  assert.equal(await stepOf(page), 11);
});

pageTest("each panel shows the variables and the line that trace gives", {}, async (page) => {
  for (const variant of ["vector-check", "flag-arrays", "bitmask", "color-split"]) {
    const rows = nqueens("trace", "6", "--variant", variant, "--refused", "--csv", "--limit", "90").trim().split("\n").slice(1);
    for (const index of [7, 20, 41, 89]) {
      // The player starts at step 0, with the start that trace tells of only for color-split.
      const [panel] = await play(page, `left=${variant}&n=6&refused=1&step=${index + Number(variant !== "color-split")}`);
      const [, , , , , line, , state] = rows[index].split(",");
      assert.deepEqual(await cellsOf(panel), state.split(" | ").map((each) => each.split("=")[1].replace(/[[\] ]/g, "")), `${variant} ${index}`);
      assert.equal(await panel.locator(".listing .lit").first().getAttribute("data-line"), line);
    }
  }
});

pageTest("the board shows each variant's own state", {}, async (page) => {
  const [scan, flags] = await play(page, "left=row-scan&right=flag-arrays&n=4&step=1");
  assert.equal(await scan.locator(".board .painted").count(), 10);
  assert.equal(await flags.locator(".board .flags path").count(), 3);
  const [vector, masks] = await play(page, "left=vector-check&right=bitmask&n=4&step=3&refused=1");
  assert.match(await statusOf(vector), /Refuse \(1,1\): it is down to the right of the queen on \(0,0\)/);
  assert.match(await vector.locator(".listing .lit").innerText(), /\+ \(row - earlier\) == column/);
  assert.match(await statusOf(masks), /Dead end/);
  await page.uncheck("#refused");
  assert.deepEqual([await statusOf(vector), await statusOf(masks)], Array(2).fill("Place a queen on (0,0)."));
});

pageTest("each chapter's button plays it, and each mistake looks wrong", {}, async (page) => {
  assert.equal(await page.locator("#variant-0 optgroup").count(), 5);
  const mistakes = await page.locator("#variant-0 [label='Wrong on purpose'] option").allTextContents();
  for (const name of await page.locator("article:not(#simd, #programs *)").evaluateAll((all) => all.map((each) => each.id))) {
    await page.click(`#${name} [data-play]`);
    assert.equal((await namesOf(page))[0], name);
    assert.equal(await page.locator("#play").innerText(), "Pause");
    const panel = page.locator(".panel").first();
    assert.equal(await panel.locator(".first-wrong").isVisible(), mistakes.includes(name));
    if (!mistakes.includes(name)) continue;
    await panel.locator(".first-wrong").click();
    assert.match(await panel.locator(".status.wrong").innerText(), /^Wrong: /, name);
    await page.click("#last");
    assert.match(await panel.locator(".status.wrong").innerText(), /answers \d+\. The right answer is (2|10)\./, name);
  }
});

pageTest("spoilt paint, false solutions and flipped boards are drawn", {}, async (page) => {
  for (const [name, mark] of [["shallow-copy", ".stale"], ["boolean-unmark", ".missing"], ["one-diagonal", ".clash"]]) {
    const [panel] = await play(page, `left=${name}&n=5`);
    assert.equal(await panel.locator(`.board ${mark}`).count(), 0);
    await panel.locator(".first-wrong").click();
    assert.ok((await panel.locator(`.board ${mark}`).count()) > 0, name);
  }
  const [panel] = await play(page, "left=odd-mirror&n=5&step=6");
  assert.match(await panel.locator(".board").getAttribute("aria-label"), /\(0,0\) \(1,2\) \(2,4\)/);
  await page.click("#forward");
  assert.match(await panel.locator(".board").getAttribute("aria-label"), /\(0,4\) \(1,2\) \(2,0\)/);
});

pageTest("a link reopens the same step, and so does Back", {}, async (page) => {
  await page.selectOption("#variant-0", "bitmask");
  await page.selectOption("#variant-1", "mirror");
  await page.selectOption("#size", "6");
  await page.locator("#position").fill("40");
  const link = await page.locator("#link").evaluate((each) => each.href);
  const seen = await page.locator("#stage").innerText();
  for (const comeBack of [() => page.goBack(), () => page.goto(link)]) {
    await page.goto("about:blank");
    await comeBack();
    await page.waitForSelector(".panel");
    assert.deepEqual(await page.locator("#variant-0, #variant-1, #size").evaluateAll((all) => all.map((menu) => menu.value)), ["bitmask", "mirror", "6"]);
    assert.equal(await page.locator("#stage").innerText(), seen);
  }
  await page.goto(`${url}#player?left=<b>&n=99&m=-1&step=1e9x`);
  await page.waitForFunction(() => document.querySelector("#size").value === "8");
  assert.deepEqual(await namesOf(page), ["full-scan", "row-scan"]);
});

pageTest("the keys still work after a click on the switch, a menu or a button", {}, async (page) => {
  const clicks = [
    () => page.click("[for=ko]"),
    () => page.focus("#size").then(() => page.selectOption("#size", "5")),
    () => page.click("#last").then(() => page.click("#first")),
  ];
  await page.click("nav [href='#player']");
  for (const click of clicks) {
    await page.keyboard.press("Home");
    await click();
    await page.keyboard.press("Space");
    await page.waitForFunction(() => document.querySelector("#position").valueAsNumber > 0);
    await page.keyboard.press("Space");
    await click();
    const before = await stepOf(page);
    await page.keyboard.press("ArrowRight");
    assert.equal(await stepOf(page), before + 1);
  }
  assert.deepEqual([await page.locator("html").getAttribute("lang"), await page.locator("#size").inputValue()], ["ko", "5"]);
  await page.focus("#play");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  assert.equal(await stepOf(page), 2, "Space presses a button that was tabbed to");
});

pageTest("Space pages down past the player", {}, async (page) => {
  await page.click("[for=ko]");
  await page.evaluate(() => document.querySelector("#player").scrollIntoView());
  await page.keyboard.press("Space");
  await page.waitForFunction(() => document.querySelector("#player").getBoundingClientRect().top < -300);
  assert.equal(await stepOf(page), 0);
});

pageTest("the whole player fits 1280×720", { viewport: { width: 1280, height: 720 } }, async (page) => {
  for (const fields of ["left=color-split&right=full-scan&n=8&step=700", "left=odd-mirror&right=permutations&n=8&step=9"]) {
    await play(page, fields);
    const nav = await page.locator("nav").boundingBox();
    for (const part of [page.locator("#stage"), page.locator(".legend"), ...(await page.locator(".listing .lit:not(.lit + .lit)").all())]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y >= nav.height && y + height <= 720, `${y} + ${height}`);
    }
  }
});

pageTest("the legend names only the marks that the two searches make", {}, async (page) => {
  for (const [pair, marks] of [["row-scan&right=bitmask", "dead end,solution"], ["full-scan&right=shallow-copy", "dead end,solution,duplicate,stale paint"],
    ["color-split&right=one-diagonal", "dead end,solution,wrongly counted,tallied"], ["boolean-unmark&right=bitmask", "dead end,solution,missing paint"]]) {
    await play(page, `left=${pair}&n=4`);
    assert.equal((await page.locator(".legend [data-mark]:visible").allInnerTexts()).join(), marks);
  }
});

pageTest("on a phone, the controls stay with the second panel", PHONE, async (page) => {
  await page.locator(".panel").last().evaluate((panel) => panel.scrollIntoView({ block: "end" }));
  const { y } = await page.locator("#forward").boundingBox();
  assert.ok(y >= 0 && y < 100);
});

pageTest("a recording that is cut short shows its share", {}, async (page) => {
  const [cut, whole] = await play(page, "left=full-scan&right=row-scan&n=8&step=99999");
  assert.match(await cut.locator(".share").innerText(), /0\.001\d% of about 4\d,000,000/);
  assert.match(await whole.locator(".share").innerText(), /100% of 2,056/);
});

pageTest("a lowered N is explained and comes back, and sequences have an M and count values", {}, async (page) => {
  await play(page, "n=8");
  await page.selectOption("#variant-1", "one-diagonal");
  assert.match(await page.locator("#lowered").innerText(), /one-diagonal is recorded up to N=6/);
  assert.equal(await page.locator("#length").isVisible(), false);
  await page.selectOption("#variant-1", "bitmask");
  assert.deepEqual([await page.locator("#size").inputValue(), await page.locator("#lowered").innerText()], ["8", ""]);
  const [panel] = await play(page, "left=permutations&n=4");
  await page.selectOption("#length", "2");
  await page.click("#last");
  assert.equal(await statusOf(panel), "Finished: the answer is 12.");
  assert.match(await panel.locator(".top").innerText(), /Values chosen\s+16/);
  assert.doesNotMatch(await panel.locator(".top").innerText(), /queen/i);
});

pageTest("a user's own variant plays beside the rung that it was copied from, with its own source", {}, async (page) => {
  const chapter = page.locator("#programs article", { hasText: OWN_NAME });
  assert.match(await chapter.locator(".excerpt").innerText(), /\/\/ mine/);
  await chapter.locator("button").click();
  assert.deepEqual(await namesOf(page), [OWN_NAME, "flag-arrays"]);
  assert.match(await page.locator(".panel .listing").first().innerText(), /\/\/ mine/);
});

pageTest("a learner's program plays beside the rung that it resembles, with its own line lit", {}, async (page) => {
  await page.locator("#programs article", { hasText: AWKWARD_NAME }).locator("button").click();
  assert.deepEqual(await namesOf(page), [AWKWARD_NAME, "vector-check"]);
  await page.click("#first");
  await page.click("#forward");
  assert.match(await page.locator(".panel .listing .lit").first().innerText(), /sum\(go\(n, at/);
});

pageTest("listings and the player have no probes until their switch is ticked", {}, async (page) => {
  await page.locator("article details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
  const [panel] = await play(page, "left=row-scan&right=mirror&n=4&step=1");
  assert.doesNotMatch((await page.locator(".listing").allInnerTexts()).join(""), /probe_|SHOW_|watched|copy_bytes/i);
  assert.doesNotMatch(await page.locator("#row-scan").innerText(), /The idea:/);
  assert.match(await page.locator("#row-scan summary").first().innerText(), /board_paint/);
  assert.match(await page.locator("#row-scan .helpers").first().innerText(), /memcpy\(copy.*void board_paint\(/s);
  await page.check("#stage .probes");
  assert.match(await panel.locator(".listing").innerText(), /board_paint.*\s+probe_placed/);
  assert.match(await litOf(panel), /board_paint\(/);
  await page.check("#shallow-copy .probes");
  assert.match(await page.locator("#shallow-copy .excerpt .marked:visible").innerText(), /^ *copy_bytes\(task/);
});

pageTest("the lit line is the statement that acts, and a dead end lights the loop", {}, async (page) => {
  const [flags] = await play(page, "left=flag-arrays&n=4&step=1");
  for (const code of [/= true;/, /= true;/, /for \(int column/, /= false;/]) {
    assert.match(await litOf(flags), code);
    await page.click("#forward");
  }
  const [split] = await play(page, "left=color-split&n=6");
  await stepUntil(split, ".status.place");
  assert.match((await split.locator(".lit").allInnerTexts()).join(""), /solutions \+=.*columns \| queen.*;\s*$/s);
});

pageTest("in Korean, the comments of our listings are Korean", { locale: "ko" }, async (page) => {
  await page.locator("article details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
  await play(page, "left=color-split&right=bitmask");
  const comments = await page.locator(".listing .c:visible:not(#programs *)").allInnerTexts();
  assert.ok(comments.length > 50);
  assert.deepEqual(comments.filter((comment) => !/[가-힣]/.test(comment)), []);
});

pageTest("two trees share one scale", {}, async (page) => {
  const panels = await play(page, "left=bitmask&right=mirror&n=6");
  const [whole, half] = await Promise.all(panels.map((panel) => panel.locator(".unvisited").evaluate((tree) => tree.getBBox().width)));
  assert.ok(Math.abs(half / whole - 0.5) < 0.05, `${half} of ${whole}`);
});

pageTest("color-split draws its colours apart and joins them, and mirror flips its board", {}, async (page) => {
  const [split, mirror] = await play(page, "left=color-split&right=mirror&n=6");
  const { queen: flipped, ghost } = await stepUntil(mirror, ".ghost");
  assert.ok(isSolution(flipped, 6));
  assert.deepEqual(flipped, ghost.map(([row, column]) => [row, 5 - column]));
  const { light, queen: dark } = await stepUntil(split, ".board:has(.light):has(.queen)");
  assert.ok(isSolution([...light, ...dark], 6));
  assert.ok(light.every(([row, column]) => (row + column) % 2 === 0) && dark.every(([row, column]) => (row + column) % 2 === 1));
  const fillOf = (kind) => split.locator(`use.${kind}`).first().evaluate((queen) => getComputedStyle(queen).fill);
  assert.notEqual(await fillOf("light"), await fillOf("queen"));
});

pageTest("simd's example accounts for every pair, and draws each diagonal that it names", {}, async (page) => {
  const items = page.locator("#worked-join > ol > li");
  await items.evaluateAll((all) => all.forEach((step) => step.classList.remove("other-step")));
  const steps = await items.evaluateAll((all) => all.map((step) => ({
    pairs: Number(/Pairs found: (\d+)/.exec(step.textContent)?.[1] ?? 0),
    named: [...new Set(step.textContent.match(/(?<=diagonal )\d+/g))].sort(),
    drawn: [...step.querySelectorAll(".crossed text")].map((label) => label.textContent).sort(),
    crossings: [...step.querySelectorAll(".crossed use")].map((queen) => [...step.querySelectorAll(".board + svg path")]
      .filter((path) => path.isPointInStroke(new DOMPoint(queen.x.baseVal.value + 0.5, queen.y.baseVal.value + 0.5))).length),
    light: [...step.querySelectorAll("td:nth-child(2)")].reduce((sum, cell) => sum + Number(cell.textContent), 0),
  })));
  assert.equal(steps.at(-1).light, steps.reduce((sum, { pairs }) => sum + pairs, 0));
  for (const { named, drawn, crossings } of steps.slice(2, -1)) {
    assert.deepEqual([drawn, crossings], [named, [2, 2]]);
    assert.ok(named.every((number) => steps[1].drawn.includes(number) && steps[1].named.includes(number)));
  }
});

pageTest("Back after a chapter's Play button returns to the chapter, and stops the player", {}, async (page) => {
  await play(page, "left=bitmask&step=3");
  for (const name of ["row-scan", "one-diagonal"]) {
    await page.click(`#${name} [data-play]`);
    await page.goBack();
    await isOnScreen(page, `#${name} [data-play]`);
    await page.waitForFunction(() => document.querySelector("#play").textContent === "Play");
    assert.equal(await hashOf(page), `#${name}`);
  }
});

pageTest("a player that ends off screen leaves the address alone", {}, async (page) => {
  await play(page, "left=bitmask&right=mirror&n=4");
  await page.selectOption("#speed", "2000");
  const before = await hashOf(page);
  await page.evaluate(() => {
    document.querySelector("#play").click();
    scrollTo(0, 0);
  });
  await page.waitForFunction(() => document.querySelector("#position").value === document.querySelector("#position").max);
  assert.equal(await hashOf(page), before);
});

pageTest("ticking Refused squares keeps the place, whichever side has finished", {}, async (page) => {
  for (const [fields, side] of [["left=row-scan&right=full-scan", 1], ["left=full-scan&right=row-scan", 0]]) {
    const panel = (await play(page, `${fields}&n=4&step=300`))[side];
    const before = [await statusOf(panel), await panel.locator("dl").innerText()];
    await page.check("#refused");
    assert.deepEqual([await statusOf(panel), await panel.locator("dl").innerText()], before);
    await page.uncheck("#refused");
    assert.equal(await stepOf(page), 300);
  }
});

pageTest("Link to this step copies the link and says so", { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
  await play(page, "left=bitmask&right=mirror&n=5&step=7");
  await page.click("#link");
  await page.getByText("Copied.", { exact: true }).waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${url}#player?left=bitmask&right=mirror&n=5&step=7`);
  await page.click("#forward");
  assert.equal(await page.locator("#copied").innerText(), "");
  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await page.click("#link");
  await page.getByText("Copy it from the address bar.").waitFor();
  assert.match(await hashOf(page), /step=8$/);
});

pageTest("a link to a variant or a board that the page lacks says what plays instead", {}, async (page) => {
  await play(page, "left=bitmask&right=<i>kim&n=2");
  assert.match(await page.locator("#lowered").innerText(), /no recording of “<i>kim”, so row-scan plays.*N=2, so they play at N=4/);
  await page.selectOption("#variant-1", "mirror");
  assert.doesNotMatch(await page.locator("#lowered").innerText(), /kim/);
});

pageTest("wrong students play on the first board that they get wrong, however small or large", {}, async (page) => {
  const folder = join(file, "..", "..", "wrong");
  const flags = nqueens("source", "flag-arrays");
  const students = {
    "small.c": flags.replace(" || taken->sum[sum]", ""),
    "large.c": flags.replace("if (taken->column[column]", "if ((n == 7 && row == 0 && column == 2) || taken->column[column]"),
    "program.c": `#include <stdio.h>
int n, at[20];
int safe(int row, int c) {
    for (int i = 0; i < row; i++)
        if (at[i] == c || c - at[i] == row - i) return 0;
    return 1;
}
int go(int row) {
    if (row == n) return 1;
    int found = 0;
    for (int c = 0; c < n; c++) {
        if (!safe(row, c)) continue;
        at[row] = c;
        found += go(row + 1);
    }
    return found;
}
int main(void) { scanf("%d", &n); printf("%d", go(0)); }
`,
    "released.c": readFileSync(new URL("../stored/vector-check-1.1.c", import.meta.url), "utf8"),
    "twin.c": flags,
  };
  mkdirSync(join(folder, "class"), { recursive: true });
  for (const [name, source] of Object.entries(students)) writeFileSync(join(folder, "class", name), source);
  assert.throws(() => nqueens("story", "--variant", "vector-check,flag-arrays", "--budget", "0.15", "--with", join(folder, "class"), "--out", join(folder, "out")), { status: 1 });
  await page.goto(pathToFileURL(join(folder, "out", "index.html")).href);
  await page.waitForSelector(".panel");
  assert.equal(await page.locator("#size").inputValue(), "4");
  for (const [name, rung, n, words] of [["small", "flag-arrays", 2, /which the queen/], ["program.c", "vector-check", 2, /which the queen/], ["large", "flag-arrays", 7, /refuses \(0,2\), which no queen/]]) {
    await page.click(`[data-play="${name}"]`);
    const panel = page.locator(".panel").first();
    assert.deepEqual([await namesOf(page), await page.inputValue("#size"), await page.innerText("#lowered")], [[name, rung], `${n}`, ""]);
    await panel.locator(".first-wrong").click();
    assert.match(await statusOf(panel), words);
  }
  const [program] = await play(page, "left=program.c&n=4");
  await stepUntil(program, ".status.dead-end");
  assert.match(await litOf(program), /for \(int c = 0/);
  const [released] = await play(page, "left=released&refused=1&step=2");
  assert.match(await litOf(released), /^ *if \(queens.columns\[earlier\] == column\)\s*$/);
  await page.check("#stage .probes");
  assert.match(await litOf(released), /probe_refused_by/);
});
