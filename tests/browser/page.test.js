// The page around the player.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import axe from "axe-core";
import { AWKWARD_NAME, file, pageOf, pageTest, PHONE, play } from "./testing.js";

pageTest("the page is small, and each picture loads and has words", {}, async (page) => {
  assert.ok(statSync(file).size <= 2_000_000);
  const pictures = await page.locator("img").evaluateAll((all) => all.map((img) => img.naturalWidth > 0 && img.alt.length > 20));
  assert.ok(pictures.length >= 16 && pictures.every(Boolean));
  assert.equal(await page.locator("svg[role=img]:not([aria-label])").count(), 0);
});

for (const viewport of [{ width: 1280, height: 720 }, PHONE.viewport]) {
  pageTest(`the first screen has the problem, a board, and then the finding, at ${viewport.width} px`, { viewport }, async (page) => {
    for (const [tongue, problem] of [["en", /N queens on an N×N board/], ["ko", /N×N 보드에 퀸 N개/]]) {
      await page.click(`[for=${tongue}]`);
      assert.match(await page.locator("#problem").innerText(), problem);
      const [board, finding] = await Promise.all(["#problem img:visible", "#finding"].map((each) => page.locator(each).boundingBox()));
      assert.ok(board.height > 120 && board.y + board.height <= finding.y && finding.y + finding.height < viewport.height, `${finding.y}`);
      assert.equal(await page.locator(".rungs li").count(), 8);
      assert.equal(await page.locator(".links a:visible").count(), 8);
    }
  });
}

pageTest("each word is explained before it is used", {}, async (page) => {
  const words = {
    en: ["solution", "free", "variant", "rungs", "BOJ", "SWEA", "verdict", "forecast", "backtracking", "node", "probes", "paint", "deep copy", "tally"],
    ko: ["빈칸", "방법", "사다리", "백준", "SWEA", "판정", "예측", "백트래킹", "노드", "프로브", "칠한", "깊은 복사", "집계"],
  };
  for (const [tongue, terms] of Object.entries(words)) {
    await page.click(`[for=${tongue}]`);
    const unexplained = await page.evaluate((all) => all.filter((term) => {
      const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
      const isUse = ({ data, parentElement: parent }) => data.includes(term) && parent.checkVisibility() && !parent.closest("h2, #player");
      while (texts.nextNode() !== null && !isUse(texts.currentNode));
      return texts.currentNode.parentElement.tagName !== "STRONG";
    }), terms);
    assert.deepEqual(unexplained, []);
  }
});

pageTest("a chapter gives each figure once, and so does a tree", PHONE, async (page) => {
  const figures = (await page.locator("#vector-check > div:has(.findings)").innerText()).match(/\d+(,\d{3})+/g);
  assert.notEqual(figures, null);
  assert.deepEqual(figures, [...new Set(figures)]);
  const tree = page.locator("#why .chart:visible").first();
  assert.match(decodeURIComponent(await tree.locator("img:visible").getAttribute("src")), /dead ends: \d/);
  assert.equal((await tree.innerText()).trim(), "full-scan at N=4: 296 queens placed");
});

pageTest("the lesson and its tips name only the variants that are on the page", {}, async (page) => {
  const everyName = await page.locator("main section:not(#programs) article").evaluateAll((all) => all.map((each) => each.id));
  const tips = page.locator("section:has(#player) [lang] > ul > li");
  assert.equal(await tips.count(), 2 * 4);
  for (const [variants, tipsLeft] of [["flag-arrays,unmark-all-ways,no-dedup", 0], ["bitmask,permutations,one-diagonal", 2], ["row-scan,simd", 0]]) {
    await page.goto(pageOf(variants));
    const named = (await page.locator("div[lang] code").allTextContents()).filter((name) => everyName.includes(name));
    assert.deepEqual(new Set(named), new Set(variants.split(",")));
    assert.equal(await tips.count(), 2 * tipsLeft);
    assert.equal(await page.locator("strong", { hasText: "paint" }).count(), 1);
    assert.doesNotMatch(await page.locator("main").innerText(), /42,649,392|each colour again|even more/);
  }
});

pageTest("a page with no search to play does not speak of the player", {}, async (page) => {
  assert.match(await page.locator("#page").innerText(), /Player.*Watch two searches/s);
  await page.goto(pageOf("simd"));
  assert.doesNotMatch(await page.locator("#page").innerText(), /player|Watch two searches/i);
});

pageTest("the verdicts come before the story, the story is in order, and wrong answers stand out", {}, async (page) => {
  const rows = await page.locator("header #verdicts tbody tr").allInnerTexts();
  assert.match(rows[0], /^<img src=x.*time-limit.*limit 32 s/s);
  assert.match(rows[2], /full-scan\s+time-limit.*forecast/s);
  assert.equal(await page.locator("#story .walk li").count(), 3);
  assert.deepEqual(await page.locator("#story article").evaluateAll((all) => all.map((each) => each.id)),
    ["shallow-copy", "no-dedup", "full-scan", "row-scan", "vector-check"]);
  assert.deepEqual(await page.locator("#verification tr", { hasText: "odd-mirror" }).locator(".wrong").allInnerTexts(), ["✗ 2", "✗ 12", "✗ 46"]);
});

pageTest("a program's name stays text", {}, async (page) => {
  assert.equal(await page.locator("#programs h3").first().innerText(), AWKWARD_NAME);
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

pageTest("nothing overflows on a phone, in either language", PHONE, async (page) => {
  for (const tongue of ["ko", "en"]) {
    await page.click(`[for=${tongue}]`);
    const overflowing = await page.evaluate(() => [...document.querySelectorAll("#page *:not(.scroll *, svg *)")]
      .filter((element) => element.getBoundingClientRect().right > 375).map((element) => element.outerHTML.slice(0, 80)));
    assert.deepEqual(overflowing, []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  }
});

pageTest("on a phone, no word of a table and no line of a diagram is broken", PHONE, async (page) => {
  for (const tongue of ["ko", "en"]) {
    await page.click(`[for=${tongue}]`);
    const pieces = await page.locator(":is(.prose, .language-text):visible").evaluateAll((all) => all.flatMap((each) => {
      const [texts, found] = [document.createTreeWalker(each, NodeFilter.SHOW_TEXT), []];
      while (texts.nextNode() !== null) {
        for (const { 0: words, index } of texts.currentNode.data.matchAll(each.matches(".prose") ? /[\w,]+/g : /.+/g)) {
          const range = new Range();
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + words.length);
          found.push({ words, lines: new Set([...range.getClientRects()].map(({ top }) => top)).size });
        }
      }
      return found;
    }));
    assert.ok(pieces.length > 60);
    assert.deepEqual(pieces.filter(({ lines }) => lines > 1), []);
  }
});

pageTest("no line of code breaks inside an arrow", PHONE, async (page) => {
  const pieces = await page.locator("#flag-arrays .excerpt .a:visible").evaluateAll((all) => all.map((each) => each.textContent + each.getClientRects().length));
  assert.deepEqual(new Set(pieces), new Set(["->1"]));
});

pageTest("it reads, and switches language, without JavaScript", { javaScriptEnabled: false }, async (page) => {
  assert.ok((await page.locator("#worked-join ol > li:visible").count()) > 5);
  assert.match(await page.locator("#row-scan").innerText(), /as fast as full-scan/);
  assert.equal(await page.locator("#stage").isVisible(), false);
  await page.click("[for=ko]");
  const korean = await page.locator("#row-scan").innerText();
  assert.match(korean, /한 행에 퀸 하나/);
  assert.doesNotMatch(korean, /as fast as/);
});

pageTest("a chapter opens at its search, with its changes marked and the whole file a click away", {}, async (page) => {
  assert.match(await page.locator("#full-scan .excerpt").innerText(), /^static uint64_t search\(/);
  assert.doesNotMatch(await page.locator("#full-scan").innerText(), /HASH_FIND/);
  await page.click("#full-scan summary:has(+ .whole)");
  assert.match(await page.locator("#full-scan").innerText(), /HASH_FIND/);
  const changed = (await page.locator("#row-scan .excerpt .marked").allInnerTexts()).join("");
  assert.match(changed, /row == board\.n/);
  assert.doesNotMatch(changed, /board_deep_copy/);
  assert.match(await page.locator("#one-diagonal .excerpt .marked").innerText(), /the slip/);
  const styleOf = (selector, name) => page.locator(selector).first().evaluate((each, key) => getComputedStyle(each)[key], name);
  assert.notEqual(await styleOf("#bitmask .excerpt", "color"), await styleOf("#bitmask .excerpt .k", "color"));
  assert.ok(parseFloat(await styleOf("#bitmask .excerpt", "fontSize")) >= 16);
});

pageTest("simd has a stepped example, its inner loop, its page of the manual and both credits", {}, async (page) => {
  const chapter = page.locator("#simd");
  assert.match(await chapter.locator(".excerpt").innerText(), /count_bits\(fits\[v\]\)/);
  const links = await chapter.locator("a:visible").evaluateAll((all) => all.map((link) => link.getAttribute("href")));
  assert.match(links.join(" "), /colorsplit-nqueens .*N-Queens-Count-Sol #fast-counting/);
  assert.match(await page.locator("#fast-counting").innerText(), /The pivot/);
  for (const words of [/all their placements/, /sideways/, /AND.*bits a byte/s]) {
    assert.match(await chapter.locator(".stepper ol > li:visible").innerText(), words);
    await chapter.getByRole("button", { name: "Next" }).click();
  }
});

// The words and sizes of the text in each chart that is showing, as drawn on the screen.
const chartTexts = (page) => page.locator("img:visible").evaluateAll((all) => Promise.all(all.map(async (img) => {
  await img.decode();
  const svg = new DOMParser().parseFromString(decodeURIComponent(img.src.slice(img.src.indexOf(",") + 1)), "image/svg+xml");
  return [...svg.querySelectorAll("text")].filter((text) => text.textContent.trim() !== "").map((text) => ({
    words: text.textContent,
    size: (parseFloat(text.closest("[font-size]").getAttribute("font-size")) * img.clientWidth) / img.naturalWidth,
  }));
}))).then((all) => all.flat());

pageTest("Korean lasts through a reload, and leaves no English behind", {}, async (page) => {
  await page.click("[for=ko]");
  await page.reload();
  await play(page, "left=row-scan&right=permutations&step=2");
  assert.equal(await page.locator("html").getAttribute("lang"), "ko");
  const labels = await page.locator("#page [aria-label], optgroup, img:visible").evaluateAll((all) =>
    all.map((each) => each.ariaLabel ?? each.label ?? each.alt));
  const hidden = await page.locator("#story .unseen").allInnerTexts();
  for (const words of [await page.title(), ...labels, ...hidden]) assert.match(words, /[가-힣]/);
  const prose = await page.locator("main :is(h2, h3, p, th, td):visible:not(#programs *)").allInnerTexts();
  assert.deepEqual(prose.filter((words) => /\b(the|and|of|is)\b/.test(words)), []);
  assert.match(await page.locator("#fast-counting").innerText(), /희소한 조인/);
  const figures = [...(await chartTexts(page)).map((text) => text.words), await page.locator("#figures").innerText(), await page.locator("header").innerText()];
  assert.doesNotMatch(figures.join("\n"), /million|billion|\bok\b|timeout|\d (ns|µs|ms|s|min|h|years)\b/);
});

for (const [tongue, size] of [["ko", {}], ["en", PHONE]]) {
  pageTest(`a reload keeps the reader's place, open files and step: ${tongue}`, size, async (page) => {
    await page.click(`[for=${tongue}]`);
    await play(page, "left=row-scan&right=bitmask&n=6&step=20");
    await page.locator("#full-scan summary").last().click();
    await page.click("#worked-join [data-by='1']");
    const chapter = page.locator("#odd-mirror");
    await chapter.evaluate((each) => scrollBy(0, each.getBoundingClientRect().top + 40));
    await page.reload();
    await page.waitForSelector(".panel");
    assert.ok(Math.abs((await chapter.boundingBox()).y + 40) < 3);
    assert.equal(await page.locator("#full-scan details[open]").count(), 1);
    assert.match(await page.locator("#worked-join output").innerText(), /^2 /);
  });
}

pageTest("a change of language keeps the reader's place", {}, async (page) => {
  await page.addStyleTag({ content: "* { overflow-anchor: none; }" }); // as in a browser that gives no help
  const top = () => page.locator("#verification").evaluate((each) => each.getBoundingClientRect().top);
  await page.evaluate((by) => new Promise((resolve) => {
    addEventListener("scroll", () => resolve());
    scrollBy(0, by - 150);
  }), await top());
  await page.locator("#ko").evaluate((radio) => radio.click());
  assert.ok(Math.abs((await top()) - 150) < 40);
});

const A4_TEXT = { viewport: { width: 688, height: 1024 } };
for (const locale of ["en", "ko"]) {
  pageTest(`the print is a short handout that needs no backgrounds: ${locale}`, { locale, colorScheme: "dark", ...A4_TEXT }, async (page) => {
    const pages = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
    assert.ok(pages >= 8 && pages <= 18, `${pages} pages`); // with the user's two files, in whatever fonts there are
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 688); // or all of it is shrunk to fit
    assert.equal(await page.locator("#worked-join ol > li:visible").count(), 11);
    assert.equal(await page.locator(".excerpt:visible").count(), await page.locator(".excerpt").count());
    assert.equal(await page.locator("button:visible, input:visible:not(.tongue), select:visible").count(), 0);
    const tooPale = await page.evaluate(() => [...document.querySelectorAll("main *")]
      .filter((each) => each.checkVisibility() && getComputedStyle(each).color.match(/\d+/g).slice(0, 3).reduce((sum, part) => sum + Number(part), 0) > 350)
      .map((each) => each.outerHTML.slice(0, 80)));
    assert.deepEqual(tooPale, []);
    const frames = await page.locator("#verification td.wrong").evaluateAll((all) => all.map((cell) => parseFloat(getComputedStyle(cell).borderTopWidth)));
    assert.ok(frames.length > 20 && frames.every((width) => width > 0));
  });
}

pageTest("no text is under 11 px on a phone", PHONE, async (page) => {
  await play(page, "left=flag-arrays&right=color-split&n=8&step=300");
  await page.click("#bitmask summary");
  for (const tongue of ["ko", "en"]) {
    await page.click(`[for=${tongue}]`);
    const inPage = await page.evaluate(() => [...document.querySelectorAll("#page *")]
      .filter((each) => each.checkVisibility() && [...each.childNodes].some((node) => node instanceof Text && node.data.trim() !== ""))
      .map((each) => ({ words: each.textContent, size: parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1) })));
    const inCharts = await chartTexts(page);
    assert.ok(inPage.length > 1000 && inCharts.length > 100);
    assert.deepEqual([...inPage, ...inCharts].filter((text) => !(text.size >= 11)), []);
  }
});

pageTest("in dark mode the pictures are dark", { colorScheme: "dark" }, async (page) => {
  for (const picture of await page.locator(".chart img:visible").all()) {
    const shot = (await picture.screenshot()).toString("base64");
    const brightness = await page.evaluate(async (base64) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const green = context.getImageData(0, 0, image.width, image.height).data.filter((_, i) => i % 4 === 1);
      return green.reduce((sum, value) => sum + value, 0) / green.length;
    }, shot);
    assert.ok(brightness < 90, `${await picture.getAttribute("alt")}: ${brightness}`);
  }
});

for (const [colorScheme, locale, size] of [["light", "en", {}], ["dark", "en", PHONE], ["light", "ko", PHONE], ["dark", "ko", {}]]) {
  pageTest(`axe finds nothing serious: ${colorScheme}, ${locale}`, { colorScheme, locale, ...size }, async (page) => {
    await play(page, "left=one-diagonal&right=color-split&n=6&step=60");
    await page.click("#worked-join [data-by='1']", { clickCount: 2 });
    await page.evaluate(axe.source);
    const { violations, passes } = await page.evaluate(() => window.axe.run());
    assert.ok(passes.length > 20);
    assert.deepEqual(violations.filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes.slice(0, 4).map((node) => node.html + node.failureSummary)}`), []);
  });
}
