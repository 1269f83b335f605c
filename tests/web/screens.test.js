// Every screen, checked for accessibility in both themes and for its width on a small phone.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import axe from "axe-core";
import { PHONE, button, drop, onPage, says, until } from "./helpers.js";

/** @typedef {import("playwright-core").Page} Page */

const CAPTURE = "frame_ms\n" + "16.7\n".repeat(600) + "120\n" + "16.7\n".repeat(600);
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** @param {string} key */
const press = (key) => (/** @type {Page} */ tab) => tab.keyboard.press(key);

/** @param {Page} tab  @param {string} name */
async function openCapture(tab, name = "a_capture_with_a_name_that_is_far_too_long_for_one_line.csv") {
  await drop(tab, name, CAPTURE);
  await says(tab, "main", /froze|travou/);
}

/** Each screen's address, and what opens it from there. @type {Record<string, [string, ((tab: Page) => Promise<unknown>)?]>} */
const SCREENS = {
  "the lab": ["lab"],
  "the details": ["view=details"],
  "the figure alone": ["view=figure"],
  "the player's view": ["view=player"],
  "all seven loops": ["lab", press("q")],
  "the step-through": ["lab", press("F10")],
  "the platformer": ["scene=platformer"],
  "a lesson": ["lesson=spiral"],
  "a remote player": ["lesson=remote-player&step=2"],
  "Try your code": ["lesson=friction"],
  "an exercise": ["lesson=exercise-jump"],
  "the list of lessons": ["lab", press("i")],
  "My engine": ["lab", press("y")],
  "an engine's advice": ["lab", async (tab) => {
    await tab.keyboard.press("y");
    await button(tab, /^Godot/).first().click();
  }],
  "the code": ["lab", press("e")],
  "Settings": ["lab", press("o")],
  "Help": ["lab", press("k")],
  "a notice": ["fps=none"],
  "a capture": ["lab", openCapture],
  "a question about a file": ["lab", async (tab) => {
    await drop(tab, "rates.txt", "80\n", 100);
    await button(tab, "fps").waitFor();
  }],
};

/** @param {Page} tab */
async function violations(tab) {
  // The figure alone is made for an iframe, whose article has the heading.
  const options = { rules: { "page-has-heading-one": { enabled: !tab.url().includes("view=figure") } } };
  const { violations } = /** @type {import("axe-core").AxeResults} */ (await tab.evaluate(`${axe.source}; axe.run(${JSON.stringify(options)})`));
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`));
}

/** The elements that reach past the window's sides, or past those of the area that they scroll in. @param {Page} tab */
const tooWide = (tab) =>
  tab.locator("#lab *").evaluateAll((all, width) => all.filter((element) => {
    const { left, right } = element.getBoundingClientRect();
    return left < -0.5 || right > (element.closest(".scrolls")?.getBoundingClientRect().right ?? width) + 0.5 || right > width + 0.5;
  }).map((element) => element.textContent?.slice(0, 60)), SMALL_PHONE.viewport.width);

for (const [name, [address, open]] of Object.entries(SCREENS)) {
  onPage(`axe-core finds no fault in ${name}, in either theme`, `?${address}`, async (tab) => {
    await open?.(tab);
    await tab.keyboard.press("p");
    assert.deepEqual(await violations(tab), []);
    await tab.keyboard.press("t");
    await until(() => tab.evaluate(() => document.documentElement.style.colorScheme === "light"));
    assert.deepEqual(await violations(tab), []);
  });

  onPage(`${name} fits a width of 360 px, in either language`, `?${address}`, async (tab) => {
    await open?.(tab);
    assert.deepEqual(await tooWide(tab), []);
    await tab.keyboard.press("F2");
    await tab.locator("html[lang^=pt]").waitFor();
    assert.deepEqual(await tooWide(tab), []);
  }, SMALL_PHONE);
}

for (const language of ["en", "pt"]) {
  onPage(`every lesson page fits a width of 360 px in ${language}, and each lesson has its own title`, `?lang=${language}`, async (tab) => {
    const lab = await tab.title();
    const titles = new Set();
    for (await tab.keyboard.press("l"); (await tab.title()) !== lab; await tab.keyboard.press("PageDown")) {
      titles.add(await tab.title());
      assert.deepEqual(await tooWide(tab), [], await tab.title());
      await tab.evaluate(() => scrollTo(0, document.body.scrollHeight));
    }
    assert.equal(titles.size, readdirSync(new URL("../../assets/lessons", import.meta.url)).filter((file) => file.endsWith(".toml")).length);
  }, SMALL_PHONE);
}
