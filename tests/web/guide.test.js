// The guide, which is what the page shows when it has no query.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { BLUE, PHONE, RED, browser, button, fingers, onDisk, onPage, pointOn, says, square, until } from "./helpers.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

const TITLE = "How a game loop handles time";
const TITULO = "Como um game loop lida com o tempo";
const STILL = { reducedMotion: /** @type {const} */ ("reduce") };

/** @param {Page} tab */
const mounted = (tab) => until(async () => (await tab.locator("figure.mounted:visible").count()) === 11);
/** @param {Page} tab */
const heading = (tab) => tab.locator("h1:visible").innerText();
/** @param {Page} tab */
const scrolled = (tab) => tab.evaluate(() => scrollY);
/** @param {Locator} figure */
const picture = (figure) => figure.locator("canvas").last().evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());

/** Waits until a figure's picture has changed twice. @param {Locator} figure */
async function moves(figure) {
  const seen = new Set();
  await until(async () => seen.add(await picture(figure)).size > 2);
}

/** @param {Locator} figure */
async function standsStill(figure) {
  await sleep(500);
  const before = await picture(figure);
  await sleep(500);
  assert.ok((await picture(figure)) === before);
}

/** @type {typeof onPage} */
const inGuide = (name, address, use, options) => onPage(name, address, (tab, rows) => mounted(tab).then(() => use(tab, rows)), options);

inGuide("a phone's first screen has both squares, moving", "", async (tab) => {
  const figure = tab.locator("#en-squares");
  const { y } = await pointOn(figure.locator("canvas").last(), 0, 1);
  assert.ok(y <= PHONE.viewport.height);
  await until(async () => (await square(tab, BLUE)) > 0 && (await square(tab, RED)) > 0);
  await moves(figure);
  assert.equal(await tab.title(), TITLE);
  assert.equal(await tab.locator("meta[property='og:title']").getAttribute("content"), TITLE);
}, PHONE);

test("without JavaScript the prose, the code and the other language are all there", async () => {
  const tab = await browser.newPage({ javaScriptEnabled: false });
  await tab.goto(onDisk);
  assert.equal(await heading(tab), TITLE);
  const words = await tab.locator("#en main").innerText();
  assert.match(words, /accumulator \+= min\(dt, 0\.25\)/);
  assert.equal(words.match(/This moving figure needs JavaScript/g)?.length, 11);
  await tab.getByRole("link", { name: "Português" }).click();
  assert.equal(await heading(tab), TITULO);
  await tab.close();
});

test("without WebAssembly the guide says so, and can still be read", async () => {
  const tab = await browser.newPage({ locale: "pt-BR" });
  await tab.addInitScript("delete globalThis.WebAssembly");
  await tab.goto(onDisk);
  await tab.locator("#unsupported").waitFor();
  await tab.getByRole("link", { name: "English" }).click();
  await until(async () => (await heading(tab)) === TITLE);
  await tab.close();
});

inGuide("the browser's language chooses the guide's, and a link changes it", "", async (tab) => {
  assert.deepEqual([await heading(tab), await tab.title()], [TITULO, TITULO]);
  await tab.locator("#pt-squares").getByRole("button", { name: "Pausar" }).waitFor();
  await tab.getByRole("link", { name: "English" }).click();
  await moves(tab.locator("#en-squares"));
  await tab.reload();
  assert.equal(await heading(tab), TITLE);
}, { locale: "pt-BR" });

for (const section of ["spiral-of-death", "espiral-da-morte"]) {
  inGuide(`a link to #${section} shows that section, whatever another site adds to it`, `?utm_source=forum#${section}`, async (tab) => {
    await until(async () => Math.abs((await pointOn(tab.locator(`h2#${section}`), 0, 0)).y - 16) < 2);
  });
  inGuide(`a link to #${section} stays at that section while the figures load`, `#${section}`, async (tab) => {
    await until(async () => Math.abs((await pointOn(tab.locator(`h2#${section}`), 0, 0)).y - 16) < 2);
  }, PHONE);
}

inGuide("only the figures on screen run", "", async (tab) => {
  const [first, bullet] = [tab.locator("#en-squares"), tab.locator("#en-bullet")];
  await moves(first);
  await standsStill(bullet);
  // This is the result of a whole run, which a figure shows until it starts.
  await says(tab, "#en-bullet", "7 of 10");
  await bullet.scrollIntoViewIfNeeded();
  await moves(bullet);
  await standsStill(first);
});

inGuide("with reduced motion a figure waits for a press, and its slider still works", "", async (tab) => {
  const [first, speed] = [tab.locator("#en-squares"), tab.locator("#en-speed")];
  await until(async () => (await square(tab, RED)) > 0);
  await standsStill(first);
  await first.getByRole("button", { name: "Play" }).click();
  await moves(first);
  await first.getByRole("button", { name: "Pause" }).click();
  await standsStill(first);
  await speed.getByRole("slider").press("End");
  await says(tab, "#en-speed", "4.00×");
  await standsStill(speed);
}, STILL);

inGuide("Space and the arrow keys scroll, even after a click on a figure", "", async (tab) => {
  await tab.locator("#en-squares canvas").first().click();
  for (const key of ["ArrowDown", "Space"]) {
    const before = await scrolled(tab);
    // Chromium may drop a key that comes while the previous one is still scrolling.
    await tab.evaluate("hasEnded = false; addEventListener('scrollend', () => (hasEnded = true))");
    await tab.keyboard.press(key);
    await until(() => tab.evaluate("hasEnded"));
    assert.ok((await scrolled(tab)) > before + (key === "Space" ? 300 : 20));
  }
});

inGuide("a swipe over a figure scrolls", "", async (tab) => {
  const touch = await fingers(tab);
  const { x, y } = await pointOn(tab.locator("#en-squares canvas").last());
  await touch("touchStart", { x, y });
  for (let up = 20; up <= 200; up += 20) await touch("touchMove", { x, y: y - up });
  await touch("touchEnd");
  await until(async () => (await scrolled(tab)) > 100);
}, PHONE);

inGuide("Next line steps through a frame", "", async (tab) => {
  await button(tab, "Next line").click();
  await says(tab, "#en-accumulator", "Frame 1");
  await button(tab, "Next frame").click();
  await says(tab, "#en-accumulator pre", /▶ draw/);
}, STILL);

inGuide("Open in the lab has the slider's value, and the lab links back to the guide", "", async (tab) => {
  const figure = tab.locator("#en-squares");
  await figure.getByRole("slider").press("Home");
  const [lab] = await Promise.all([tab.waitForEvent("popup"), figure.getByRole("link", { name: "Open in the lab" }).click()]);
  assert.equal(await lab.getByRole("slider", { name: "Tick rate" }).getAttribute("aria-valuetext"), "2 Hz");
  assert.equal(await lab.locator("#guide").count(), 0);
  const [guide] = await Promise.all([lab.waitForEvent("popup"), lab.getByRole("link", { name: "Guide" }).click()]);
  assert.equal(await heading(guide), TITLE);
}, STILL);

inGuide("the guide ends with the editor, whose code survives a reload", "#your-code", async (tab) => {
  const update = tab.locator("#en-editor").getByRole("textbox", { name: "In every update" });
  await says(tab, "#en-editor", "depends on the frame rate");
  await update.clear();
  await update.pressSequentially("x += 430 * dt");
  await says(tab, "#en-editor", "behaves the same");
  await tab.reload();
  await says(tab, "#en-editor", "behaves the same");
  assert.equal(await update.inputValue(), "x += 430 * dt");
});

inGuide("a lesson file that is added to the guide's address opens", "", async (tab) => {
  await tab.goto(`${onDisk}#file=${encodeURIComponent("format = 1\ntitle = 'Mine'")}`);
  await says(tab, "#lab h1", "Mine");
});

inGuide("Copy copies the whole program", "", async (tab) => {
  await tab.locator("#en summary", { hasText: "Python" }).click();
  await button(tab, "Copy").click();
  await button(tab, "Copied").waitFor();
  const program = readFileSync(new URL("../../assets/code/loop.py", import.meta.url), "utf8");
  assert.equal(await tab.evaluate(() => navigator.clipboard.readText()), program);
}, { ...STILL, permissions: ["clipboard-read"] });

inGuide("in print every figure is painted, in the light theme", "", async (tab) => {
  await tab.evaluate(() => {
    // Only the light theme has white in it.
    const hasWhite = (/** @type {HTMLCanvasElement} */ canvas) =>
      new Uint32Array(canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.buffer ?? []).includes(0xffffffff);
    addEventListener("beforeprint", () => Reflect.set(window, "areLight", [...document.querySelectorAll("canvas")].map(hasWhite)));
  });
  await tab.pdf();
  /** @type {boolean[]} */
  const areLight = await tab.evaluate("areLight");
  assert.ok(areLight.length >= 10 && areLight.every(Boolean), String(areLight));
}, { colorScheme: "dark" });

for (const [language, colorScheme] of /** @type {const} */ ([["en", "light"], ["pt", "dark"]])) {
  inGuide(`axe-core finds no fault in ${language} with the ${colorScheme} setting, and it fits 360 px`, `#${language}`, async (tab) => {
    await tab.locator(`#${language} summary`).first().click();
    const { violations } = /** @type {import("axe-core").AxeResults} */ (await tab.evaluate(`${axe.source}; axe.run()`));
    assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`)), []);
    assert.equal(await tab.evaluate(() => getComputedStyle(document.documentElement).colorScheme), colorScheme);
    const tooWide = await tab.locator("main:visible *").evaluateAll((all) =>
      all.filter((element) => element.getBoundingClientRect().right > 345).map((element) => element.outerHTML.slice(0, 100)));
    assert.deepEqual(tooWide, []);
  }, { ...PHONE, ...STILL, colorScheme, viewport: { width: 360, height: 640 } });
}
