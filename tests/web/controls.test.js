// The page's elements, used with a keyboard, a mouse and fingers.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { NOTICE, PHONE, addressed, button, drop, fingers, isOn, onDisk, onPage, pointOn, says, slider, until } from "./helpers.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} tab */
const scrolled = (tab) => tab.evaluate(() => scrollY);

onPage("Tab visits every control in order, with a visible ring", "?lab", async (tab) => {
  const controls = await tab.locator("#lab :is(button, a, input)").all();
  assert.ok(controls.length > 10);
  for (const control of controls) {
    await tab.keyboard.press("Tab");
    assert.equal(await control.evaluate((element) => element === document.activeElement && getComputedStyle(element).outlineStyle), "solid");
  }
});

onPage("a button keeps its element and the focus, and shortcuts work while it has it", "?lab", async (tab) => {
  const settings = await button(tab, "Settings").elementHandle();
  await settings?.press("Space");
  assert.equal(await settings?.getAttribute("aria-pressed"), "true");
  await tab.keyboard.press("2");
  await addressed(tab, "strategy=variable");
  assert.ok(await settings?.evaluate((element) => element === document.activeElement));
  await button(tab, "Close").press("Enter");
  await isOn(tab, "Lab");
});

onPage("the focus moves to the title of a screen that a key has opened from a list", "?lab", async (tab) => {
  await tab.keyboard.press("i");
  await tab.locator("main .item").first().press("Enter");
  assert.equal(await tab.evaluate(() => document.activeElement?.tagName), "H1");
});

onPage("Space after a click on a button goes to the game", "?lab", async (tab) => {
  await button(tab, "Settings").click();
  await tab.keyboard.press("Space");
  assert.equal(await button(tab, "Settings").getAttribute("aria-pressed"), "true");
});

onPage("the arrow keys move a slider by one stop, even from between two, and it says its value", "?tick-rate=40", async (tab) => {
  for (const [key, value] of [["ArrowLeft", "30 Hz"], ["ArrowRight", "50 Hz"], ["End", "240 Hz"], ["ArrowLeft", "120 Hz"]]) {
    await slider(tab, "Tick rate").press(key);
    assert.equal(await slider(tab, "Tick rate").getAttribute("aria-valuetext"), value);
  }
});

onPage("the wheel and the keys scroll Help, and start no lesson", "?lab", async (tab) => {
  await tab.keyboard.press("k");
  await tab.mouse.move(200, 200);
  await tab.mouse.wheel(0, 50);
  await until(async () => (await scrolled(tab)) === 50);
  for (const key of ["ArrowDown", "Space", "PageDown"]) {
    const before = await scrolled(tab);
    await tab.keyboard.press(key);
    await until(async () => (await scrolled(tab)) > before);
  }
  for (let press = 0; press < 30; press++) await tab.keyboard.press("PageDown");
  assert.match(await tab.title(), /^Help/);
}, { viewport: { width: 500, height: 400 } });

onPage("Settings keeps its scroll position through a change", "?lab", async (tab) => {
  await tab.keyboard.press("o");
  await tab.keyboard.press("ArrowDown");
  await tab.keyboard.press("2");
  await addressed(tab, "strategy=variable");
  assert.equal(await tab.locator(".scrolls").evaluate((area) => area.scrollTop), 40);
}, { viewport: { width: 1000, height: 450 } });

onPage("a lesson's text can be found, and stays selected while the lesson runs", "?lesson=easing&log", async (tab, rows) => {
  assert.ok(await tab.evaluate("find('Lerp smoothing')"));
  const paragraph = tab.locator("main p.body").first();
  await paragraph.selectText();
  const before = rows.length;
  await until(() => rows.length > before + 60);
  assert.ok(await paragraph.evaluate((element) => getSelection()?.toString() === element.textContent));
});

onPage("Copy copies the fix", "?lesson=spiral", async (tab) => {
  await button(tab, "Copy").click();
  await says(tab, "[aria-live=polite]", "Copied.");
  const lines = (await tab.evaluate(() => navigator.clipboard.readText())).split("\n");
  const shown = await tab.locator("pre.code").innerText();
  assert.ok(lines[0] && lines.every((line) => shown.includes(line)), `${lines}`);
}, { permissions: ["clipboard-read"] });

for (const address of ["lab", "view=details", "lesson=easing"]) {
  onPage(`with ?${address}, a page that nobody touches changes only its live numbers`, `?${address}&log`, async (tab, rows) => {
    // The first second's frames give the measures their first values.
    await until(() => rows.length > 150);
    await tab.evaluate(() => {
      /** @type {string[]} */
      const changes = [];
      Reflect.set(globalThis, "changes", changes);
      /** @param {string | null} text */
      const words = (text) => text?.replace(/[\d.,+−-]+/g, "");
      new MutationObserver((records) => {
        for (const { type, target, oldValue, attributeName } of records) {
          // A number that is the fault turns amber and bold.
          const isColour = (attributeName === "style" || attributeName === "class") && target instanceof HTMLSpanElement && /\d/.test(target.textContent);
          const isNumber = type === "characterData" && words(oldValue) === words(target.textContent);
          if (!isNumber && !isColour) changes.push(`${type} ${attributeName}: ${oldValue} in ${target.textContent}`);
        }
      }).observe(document, { subtree: true, childList: true, attributes: true, characterDataOldValue: true });
    });
    const before = rows.length;
    await sleep(1500);
    await until(() => rows.length > before + 30);
    assert.deepEqual(await tab.evaluate("changes"), []);
  });
}

onPage("a figure that is out of view is not painted", "?lesson=spiral", async (tab) => {
  await tab.evaluate(`{
    const { putImageData } = CanvasRenderingContext2D.prototype;
    globalThis.painted = 0;
    CanvasRenderingContext2D.prototype.putImageData = function (...all) {
      if (this.canvas === document.querySelector("canvas")) painted++;
      putImageData.apply(this, all);
    };
  } 0`);
  const isPainted = async () => {
    await tab.evaluate("painted = 0");
    await sleep(500);
    return (await tab.evaluate("painted")) > 0;
  };
  await tab.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await until(async () => !(await isPainted()));
  await tab.evaluate(() => scrollTo(0, 0));
  await until(isPainted);
}, { viewport: { width: 400, height: 300 } });

onPage("a click on a capture's graph seeks", "?log", async (tab, rows) => {
  await drop(tab, "game.csv", "frame_ms\n" + "20\n".repeat(5000) + "25\n".repeat(4000));
  await says(tab, "h1", /./);
  await says(tab, "main", "game.csv");
  await tab.mouse.click(...(/** @type {[number, number]} */ (Object.values(await pointOn(tab.locator("canvas").first(), 0.8)))));
  await until(() => rows.at(-1)?.[2] === "25.000000");
});

onPage("a swipe over a figure or a slider scrolls the page, and changes nothing", "?view=details", async (tab) => {
  const touch = await fingers(tab);
  for (const target of [tab.locator("canvas").first(), slider(tab, "Tick rate")]) {
    await target.scrollIntoViewIfNeeded();
    const before = await scrolled(tab);
    const { x, y } = await pointOn(target, 0.8, 0.8);
    await touch("touchStart", { x, y });
    for (const distance of [20, 40, 60]) await touch("touchMove", { x, y: y - distance });
    await sleep(200);
    await touch("touchEnd");
    await until(async () => (await scrolled(tab)) > before);
  }
  await sleep(300);
  assert.ok(tab.url().endsWith("?view=details"), tab.url());
}, PHONE);

onPage("a finger drags a slider, and Copy link copies the result", "?lab", async (tab) => {
  const touch = await fingers(tab);
  const [from, middle, to] = await Promise.all([0.4, 0.7, 0.99].map((across) => pointOn(slider(tab, "Tick rate"), across)));
  await touch("touchStart", from);
  await touch("touchMove", middle);
  await touch("touchMove", to);
  await says(tab, "main", "240 Hz");
  await touch("touchEnd");
  for (const name of ["Menu", "Settings", "Copy link"]) await button(tab, name).tap();
  await says(tab, NOTICE, "Copied.");
  assert.equal(await tab.evaluate(() => navigator.clipboard.readText()), `${onDisk}?tick-rate=240`);
}, { ...PHONE, permissions: ["clipboard-read"] });

onPage("taps change the loop and the cap, and go through a lesson, and no key is shown", "?lab", async (tab) => {
  assert.equal(await tab.locator("kbd:visible").count(), 0);
  await button(tab, "Variable").tap();
  await addressed(tab, "strategy=variable");
  await button(tab, "Uncapped").tap();
  await addressed(tab, "cap=off");
  await button(tab, "Start the lessons").tap();
  await says(tab, "h1", "The game loop: update and render");
  await tab.locator(".primary").tap();
  await addressed(tab, "step=1");
}, PHONE);

onPage("a finger on the pad runs until it is lifted, even if the pad has gone by then", "?scene=platformer&log", async (tab, rows) => {
  const touch = await fingers(tab);
  const x = (back = 1) => Number(rows.at(-back)?.[5]);
  await touch("touchStart", await pointOn(button(tab, /Run left/)));
  await until(() => x() < -300);
  await tab.keyboard.press("k");
  await touch("touchEnd");
  await until(() => x() === x(20));
}, PHONE);

onPage("a key presses a button of the pad for a moment", "?scene=platformer&log", async (tab, rows) => {
  const x = (back = 1) => Number(rows.at(-back)?.[5]);
  await until(() => rows.length > 2);
  const start = x();
  await button(tab, /Run left/).press("Enter");
  await until(() => x() < start && x() === x(20));
});

onPage("the keyboard can go to any moment of a capture", "?lab", async (tab) => {
  await drop(tab, "game.csv", "frame_ms\n" + "20\n".repeat(5000));
  await button(tab, "Pause").click();
  await slider(tab, "Time in the capture").press("Home");
  for (const seconds of ["0.0 s", "1.0 s", "2.0 s"]) {
    await until(async () => (await slider(tab, "Time in the capture").getAttribute("aria-valuetext")) === seconds);
    await slider(tab, "Time in the capture").press("ArrowRight");
  }
});
