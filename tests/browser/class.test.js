// The pages of a class, of the lab sheet and of two runs compared.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before } from "node:test";
import axe from "axe-core";
import { folder, nqueens, pageTest, PHONE } from "./testing.js";

const LONG = "20261234_Alexandria_Montgomery_assignment3_nqueens_final_v2";
const [CLASS, LAB, RUNS, PAIR] = ["class", "lab", "runs", "pair"].map((name) => ({ path: join(folder, name, "index.html") }));
const COUNTS = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724];

// Rows up to the last board, with made-up times: the places must not depend on this machine.
const rows = (name, last, scale, rest) =>
  COUNTS.slice(0, last).map((count, i) => `${name},${i + 1},ok,${count},${scale * 4 ** i},${4 ** i},${rest}`);
const save = (name, columns, lines) =>
  writeFileSync(join(folder, name), [`variant,n,status,solutions,seconds,placed,${columns}`, ...lines].join("\n"));

function run(status, ...words) {
  const ended = spawnSync(process.env.NQUEENS, words, { cwd: folder, encoding: "utf8" });
  assert.equal(ended.status, status, ended.stderr);
}

before(() => {
  mkdirSync(join(folder, "handins"));
  writeFileSync(join(folder, "handins", "park.c"), nqueens("source", "bitmask").replace(/return search\(/, "return (task->rows == 5) + search("));
  copyFileSync(new URL("../corpus/learners/no-undo.py", import.meta.url), join(folder, "handins", "yoon.py"));
  save("class.csv", "given_as,note", [
    ...rows("row-scan", 10, 1e-7, ","), ...rows("bitmask", 10, 1e-9, ","),
    ...rows("kim", 10, 1e-8, "class,"), ...rows(LONG, 10, 1e-4, "class,"),
    ...rows("park", 4, 1e-8, "class,"), "park,5,wrong,11,,,class,",
    ...rows("yoon.py", 3, 1e-2, "class,"), "yoon.py,4,wrong,0,,,class,", "broken,1,failed,,,,class,does-not-compile"]);
  run(0, "report", "class.csv", "--variant", `row-scan,bitmask,kim,${LONG},broken,./handins`, "--out", "class");

  // As the lab sheet has it, and with a name of its own: wrong on every odd board.
  writeFileSync(join(folder, `${LONG}.c`), nqueens("source", "flag-arrays").replace('"flag-arrays"', '"mine"')
    .replace("column < n;", "column < (row == 0 ? (n + 1) / 2 : n);").replace("+= search", "+= (row == 0 ? 2 : 1) * search"));
  run(1, "story", "--variant", `vector-check,flag-arrays,${LONG}.c`, "--budget", "0.02", "--out", "lab");

  const machine = (scale, rest) => ["full-scan", "vector-check", "mine", "flag-arrays"].flatMap((name, i) => rows(name, 10, scale / 100 ** i, rest));
  save("runs.csv", "cpu,compiler", [...machine(1e-5, "Apple M2,Clang 15.0.0"), ...machine(3e-5, "Intel(R) Xeon(R) Platinum 8375C CPU @ 2.90GHz,GCC 12.2.0")]);
  run(0, "report", "runs.csv", "--variant", "full-scan,vector-check,flag-arrays,mine", "--out", "runs");

  save("pair.csv", "note", [...rows("vector-check", 10, 3e-8, ""), ...rows("flag-arrays", 10, 1e-8, "")]);
  run(0, "report", "pair.csv", "--variant", "vector-check,flag-arrays", "--out", "pair");
});

const cellsOf = (page, table) => page.locator(`${table} tbody tr`).evaluateAll((all) =>
  all.map((row) => [...row.cells].map((cell) => cell.innerText.replace(/\s+/g, " ").trim())));
const rowOf = async (page, table, name) => (await cellsOf(page, table)).find((cells) => cells[0].startsWith(name)).slice(1);

pageTest("the leaderboard has places, and each name in a table leads to its card", CLASS, async (page) => {
  assert.deepEqual((await cellsOf(page, "#leaderboard")).map(([place, name, result]) => [place, name.slice(0, 8), result].join("|")), [
    "built-in|bitmask|262 µs", "1|kim|2.62 ms", "built-in|row-scan|26.2 ms", "2|20261234|26.2 s",
    "|park|wrong at N=5", "|yoon.py|wrong at N=4", "|broken|does not compile"]);
  for (const table of ["#leaderboard", "#verdicts", "#answers"]) {
    for (const name of ["kim", "park", "broken", "bitmask"]) {
      await page.locator(`${table} a`, { hasText: name }).click();
      assert.match(await page.locator("article:target h3:visible").innerText(), new RegExp(name));
    }
  }
});

pageTest("every student is in the verdicts and the grid, in both languages", CLASS, async (page) => {
  assert.deepEqual(await rowOf(page, "#verdicts", "kim"), ["accepted 2.62 ms", "not measured"]);
  assert.deepEqual(await rowOf(page, "#verdicts", "park"), ["wrong at N=5", "wrong at N=5"]);
  assert.equal((await rowOf(page, "#answers", "kim")).join(), "1,0,0,2,10,4,40,92,✓,✓");
  assert.equal((await rowOf(page, "#answers", "park")).join(), "1,0,0,2,✗ 11,,,,,");
  assert.equal((await rowOf(page, "#answers", "broken: does not compile")).join(""), "");
  await page.click("[for=ko]");
  assert.equal((await rowOf(page, "#verdicts", "kim"))[0], "통과 2.62밀리초");
  assert.equal((await rowOf(page, "#verdicts", "2026"))[0], "시간 초과 26.2초");
  assert.doesNotMatch(await page.locator("main").innerText(), /accepted|near-limit|time-limit|built-in|wrong at/);
});

for (const [where, name, answers, n, rung] of [[CLASS, "park", "11. The right answer is 10", 5, "bitmask"],
  [CLASS, "yoon.py", "0. The right answer is 2", 4, "(row-scan|bitmask)"], [LAB, LONG, "2. The right answer is 1", 1, "flag-arrays"]]) {
  pageTest(`a wrong one's card gives both answers, and plays that board: ${name}`, where, async (page) => {
    const card = page.locator("#programs article", { has: page.locator("h3", { hasText: name }) });
    assert.ok((await card.innerText()).includes(`For N=${n} it answers ${answers}.`));
    await card.locator("[data-play]").click();
    const playing = await Promise.all(["#variant-0", "#variant-1", "#size"].map((menu) => page.inputValue(menu)));
    assert.match(playing.join(" "), new RegExp(`^${name} ${rung} ${n}$`));
  });
}

pageTest("a listing names no folder of the user's, and no rung that the page lacks", CLASS, async (page) => {
  assert.match(await page.locator("#programs").innerText(), /All the code in park\.c.*All the code in yoon\.py/s);
  assert.doesNotMatch(await page.locator("main").innerText(), /full-scan|flag-arrays/);
});

// The words of each chart that is showing, where one touches another or runs off the picture.
const clashes = (page) => page.locator(".chart img:visible").evaluateAll((all) => all.flatMap((img) => {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.attachShadow({ mode: "open" }).innerHTML = decodeURIComponent(img.currentSrc.replace("data:image/svg+xml,", ""));
  const frame = holder.shadowRoot.querySelector("svg").getBoundingClientRect();
  const texts = [...holder.shadowRoot.querySelectorAll("text")].filter((text) => text.textContent.trim() !== "")
    .map((text) => ({ words: text.textContent.trim(), box: text.getBoundingClientRect() }));
  holder.remove();
  if (texts.length === 0) return ["no words"];
  const touch = (a, b) => a.left < b.right + 2 && b.left < a.right + 2 && Math.abs(a.top + a.bottom - b.top - b.bottom) < a.height;
  return texts.filter((text) => text.box.left < frame.left - 1 || text.box.right > frame.right + 1 ||
    texts.some((other) => other !== text && touch(text.box, other.box))).map(({ words }) => words);
}));

for (const [name, where] of Object.entries({ class: CLASS, lab: LAB, comparison: RUNS })) {
  pageTest(`the ${name} page fits a phone, and its wide tables keep their names`, { ...where, ...PHONE }, async (page) => {
    for (const tongue of ["ko", "en"]) {
      await page.click(`[for=${tongue}]`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
      for (const table of ["#answers", "#rows"]) {
        const names = await page.locator(table).evaluate((each) => {
          each.parentElement.scrollLeft = 1000;
          return [...each.querySelectorAll("th[scope=row]")].map((cell) => cell.getBoundingClientRect().toJSON());
        });
        assert.ok(names.length > 2 && names.every(({ left, right }) => left >= 0 && right < 190), table);
      }
    }
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run("#leaderboard, #verdicts, #answers, #programs"));
    assert.deepEqual(violations.filter(({ impact }) => impact === "serious" || impact === "critical").map(({ id }) => id), []);
  });
}

for (const size of [{}, PHONE]) {
  pageTest(`a comparison says its finding once, and names its runs there, at ${size.viewport?.width ?? 1280} px`, { ...RUNS, ...size }, async (page) => {
    assert.match(await page.locator("#finding").innerText(), /run 1: Apple M2.*run 2: Intel/s);
    const finding = await page.locator("#finding h2").innerText();
    assert.equal((await page.locator("header").innerText()).split(finding).length, 2);
    const drawn = await page.locator("header .chart img:visible").evaluateAll((all) => all.flatMap((img) =>
      [...new DOMParser().parseFromString(decodeURIComponent(img.src.slice(img.src.indexOf(",") + 1)), "image/svg+xml")
        .querySelectorAll("text:not([visibility=hidden] *)")].map((text) => text.textContent)));
    assert.ok(drawn.length > 20 && !drawn.includes(finding));
  });

  pageTest(`no words of a comparison's charts touch at ${size.viewport?.width ?? 1280} px`, { ...RUNS, ...size }, async (page) => {
    for (const tongue of ["ko", "en"]) {
      await page.click(`[for=${tongue}]`);
      assert.ok((await page.locator(".chart img:visible").count()) >= 6);
      assert.deepEqual(await clashes(page), []);
    }
  });
}

pageTest("a chapter gives its count of queens once", PAIR, async (page) => {
  assert.deepEqual((await page.locator("#flag-arrays > div:has(.findings)").innerText()).match(/262,144/g), ["262,144"]);
});

pageTest("a chart of one bar has a title of its own, and room for its figure above the axis", { ...PAIR, ...PHONE }, async (page) => {
  const chart = page.locator("#why .chart:visible").last();
  assert.equal(await chart.locator("b").innerText(), await page.locator("#finding h2").innerText());
  const [figure, tick] = await chart.locator("img:visible").evaluate((img) => {
    const holder = document.body.appendChild(document.createElement("div"));
    holder.attachShadow({ mode: "open" }).innerHTML = decodeURIComponent(img.currentSrc.replace("data:image/svg+xml,", ""));
    const texts = [...holder.shadowRoot.querySelectorAll("text")];
    return [/\(N=/, /^\s*1×\s*$/].map((words) => texts.find((text) => words.test(text.textContent)).getBoundingClientRect().toJSON());
  });
  assert.ok(tick.top - figure.bottom > 16, `${tick.top - figure.bottom} px`);
});

pageTest("a class's lines stand out in dark mode", { ...CLASS, colorScheme: "dark", deviceScaleFactor: 2 }, async (page) => {
  const chart = page.locator(".chart img:visible").first();
  assert.match(decodeURIComponent(await chart.evaluate((img) => img.currentSrc)), /right ones/);
  const bright = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    let purple = 0; // which no rung on this chart is
    for (let i = 0; i < data.length; i += 4) purple += Number(data[i] > data[i + 1] + 15 && data[i + 2] > data[i] + 15 && data[i + 1] > 120);
    return purple;
  }, (await chart.screenshot()).toString("base64"));
  assert.ok(bright > 800, `${bright} bright pixels`);
});
