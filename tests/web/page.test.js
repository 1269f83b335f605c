// The page in a real browser, used as a person would. scripts/test builds it first.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { built, launch, target } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const BLUE = [0x3b, 0x82, 0xf6];
const RED = [0xef, 0x44, 0x44];
const LESSON = "format = 1\ntitle = 'Mine'\nwatch = 'Olá <b>: {speed}'\nstrategy = 'naive'\ntick-rate = 60\nfps = 30\n";
const onDisk = pathToFileURL(built).href;
const browser = await launch();
after(() => browser.close());

/**
 * Runs `use` on the page, and checks that it made no error and asked the network for nothing.
 * @param {string} name  @param {string} address
 * @param {(tab: Page, rows: string[][]) => Promise<void>} use  gets the rows of `log`, as they come
 * @param {import("playwright-core").BrowserContextOptions} options
 */
function onPage(name, address, use, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ locale: "en-GB", ...options });
    const tab = await context.newPage();
    /** @type {string[]} */
    const faults = [];
    /** @type {string[][]} */
    const rows = [];
    tab.on("pageerror", (error) => faults.push(error.message));
    tab.on("request", (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
    tab.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
      if (message.type() === "log") rows.push(...message.text().split("\n").map((row) => row.split(",")));
    });
    await tab.goto(onDisk + address);
    await says(tab, "#caption", /scene: |cena: /);
    await use(tab, rows);
    await context.close();
    assert.deepEqual(faults, []);
  });
}

/** Far longer than anything takes, so that a busy machine fails no test. @param {() => unknown} holds */
async function until(holds) {
  for (const end = Date.now() + 30_000; !(await holds()); await sleep(25)) {
    assert.ok(Date.now() < end, `gave up waiting for ${holds}`);
  }
}

/** @param {Page | import("playwright-core").FrameLocator} tab  @param {string} selector  @param {string | RegExp} words */
const says = (tab, selector, words) => tab.locator(selector, { hasText: words }).waitFor({ state: "attached" });

/** @param {Page} tab  @param {string} words */
const titled = (tab, words) => until(async () => (await tab.title()).includes(words));

/** Where the first long run of a colour starts along its row, or -1. @param {Page} tab  @param {number[]} colour */
const square = (tab, colour) =>
  tab.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas, colour) => {
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    for (let at = 0, run = 0; at < pixels.length; at += 4) {
      run = colour.every((channel, index) => pixels[at + index] === channel) ? run + 1 : 0;
      if (run > 16) return (at / 4) % canvas.width;
    }
    return -1;
  }, colour);

/** @param {Page} tab  @param {string} name  @param {string} text */
const drop = (tab, name, text, times = 1) =>
  tab.evaluate(({ name, text, times }) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text.repeat(times)], name));
    document.querySelector("canvas")?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, { name, text, times });

/** The median of the next `count` frames' dt. @param {string[][]} rows  @param {number} count */
async function medianDt(rows, count) {
  const from = rows.length;
  await until(() => rows.length >= from + count);
  return rows.slice(from).map((row) => Number(row[2])).sort((a, b) => a - b)[Math.floor((rows.length - from) / 2)];
}

test("the page is one file of 1 MB at most", () => assert.ok(readFileSync(built).length <= 1_000_000));

onPage("both squares are there, move, and follow a resize", "", async (tab) => {
  assert.equal(await tab.title(), "Timestep Lab - extrapolate - cap vsync");
  for (const colour of [BLUE, RED]) {
    await until(async () => (await square(tab, colour)) > 300);
    await until(async () => ((x) => x >= 0 && x < 250)(await square(tab, colour)));
  }
  await tab.setViewportSize({ width: 1001, height: 613 });
  await tab.waitForFunction(() => document.querySelector("canvas")?.width === 1001);
});

onPage("keys work with no click, and the address follows without filling the history", "", async (tab) => {
  const history = await tab.evaluate(() => window.history.length);
  for (const key of ["3", "Escape", "ArrowRight", "F2"]) await tab.keyboard.press(key);
  await until(() => tab.url().endsWith("?strategy=fixed&tick-rate=15&lang=pt"));
  assert.equal(await tab.evaluate(() => window.history.length), history);
  await tab.reload();
  await says(tab, "#heading", "Passo fixo");
  await says(tab, "#caption", "15 ticks/s");
});

onPage("the browser keeps its own keys", "", async (tab) => {
  await tab.evaluate("globalThis.events = []; addEventListener('keydown', (event) => events.push(event), true)");
  for (const key of ["F5", "Control+l", "Control+=", "Space", "2", "Shift+Tab"]) await tab.keyboard.press(key);
  assert.deepEqual(await tab.evaluate("events.filter((event) => event.defaultPrevented).map((event) => event.key)"), [" "]);
  await until(() => tab.url().endsWith("?strategy=variable"));
});

onPage("a cap holds, C lifts it, and vsync is the animation frame", "?cap=25&log", async (tab, rows) => {
  assert.ok(Math.abs((await medianDt(rows, 30)) - 40) < 4);
  await tab.keyboard.press("c");
  await until(() => rows.at(-1)?.[12] === "off");
  assert.ok((await medianDt(rows, 200)) < 12);
  await tab.keyboard.press("v");
  await until(() => rows.at(-1)?.[12] === "vsync");
  const refreshes = (await medianDt(rows, 60)) / (1000 / 60);
  assert.ok(Math.abs(refreshes - Math.round(refreshes)) < 0.02 && refreshes > 0.9, `${refreshes}`);
});

onPage("a hidden tab runs no frames, and comes back with no jump", "?cap=50&log", async (tab, rows) => {
  /** @param {DocumentVisibilityState} value */
  const become = (value) => tab.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
  await become("hidden");
  await sleep(300);
  const before = rows.length;
  await sleep(2000);
  assert.equal(rows.length, before);
  await become("visible");
  await until(() => rows.length > before);
  assert.ok(Number(rows[before][2]) < 1000);
});

onPage("a link opens its lesson, in its language", "?lesson=spiral&step=1&lang=pt", async (tab) => {
  await says(tab, "#heading", "A espiral da morte");
  await says(tab, "#caption", "todas as pistas rodam a 1,00×");
});

onPage("a bad link says what is wrong, as text, and the lab opens", "?fps=<img src=x>", async (tab) => {
  await says(tab, "#notice", "invalid value '<img src=x>' for fps");
  assert.equal(await tab.locator("img").count(), 0);
  await until(async () => (await square(tab, RED)) > 300);
});

onPage("a dropped lesson opens, and survives a reload with its own words", "", async (tab) => {
  await drop(tab, "mine.toml", LESSON);
  await says(tab, "#notice", "goes nowhere else");
  await until(() => tab.url().includes("#file="));
  await tab.reload();
  await says(tab, "#caption", "Olá <b>: 0.50×");
});

onPage("a capture can be picked, and a bad or a huge one is refused", "?log", async (tab, rows) => {
  const chooser = tab.waitForEvent("filechooser");
  // The browser is told to hand its dialog over in a message of its own, which has to come first.
  await medianDt(rows, 10);
  await tab.keyboard.press("Control+o");
  await (await chooser).setFiles({ name: "game.csv", mimeType: "text/csv", buffer: Buffer.from("10\n20\n70\n") });
  await until(() => rows.at(-1)?.[2] === "70.000000");
  await drop(tab, "bad.csv", "16\n-1\n17\n");
  await says(tab, "#caption", "bad.csv, line 2");
  await drop(tab, "huge.csv", "16.7\n", 7_000_000);
  await says(tab, "#notice", "huge.csv is over 32 MB");
});

onPage("a capture in UTF-16 that needs its unit asks for it, and then gives its verdict", "", async (tab) => {
  const chooser = tab.waitForEvent("filechooser");
  await sleep(300);
  await tab.keyboard.press("Control+o");
  const buffer = Buffer.from("\ufeff" + "16000\r\n".repeat(50) + "90000\r\n16000\r\n", "utf16le");
  await (await chooser).setFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await says(tab, "#caption", "give their unit");
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await tab.keyboard.press(key);
  await says(tab, "#caption", "One freeze, at 0.8 s.");
});

onPage("a finger drags a slider, and Copy link copies the result", "", async (tab) => {
  const touch = await tab.context().newCDPSession(tab);
  await tab.touchscreen.tap(145, 724);
  await sleep(300);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 150, y: 470 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 385, y: 470 }] });
  await says(tab, "#caption", "240 ticks/s");
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await tab.touchscreen.tap(100, 670);
  await says(tab, "#notice", "Copied.");
  assert.equal(await tab.evaluate(() => navigator.clipboard.readText()), `${onDisk}?tick-rate=240`);
}, { viewport: { width: 390, height: 750 }, hasTouch: true, permissions: ["clipboard-read"] });

onPage("screenshots and saved experiments are downloads", "?fps=24", async (tab) => {
  /** @param {string} key */
  const download = async (key) => {
    const [file] = await Promise.all([tab.waitForEvent("download"), tab.keyboard.press(key)]);
    return readFileSync(await file.path(), "latin1");
  };
  assert.ok((await download("F12")).startsWith("\x89PNG"));
  assert.match(await download("Control+s"), /^format = 1\n[^]*fps = 24\n/);
});

onPage("taps change the loop and the cap, and go through a lesson", "", async (tab) => {
  await tab.touchscreen.tap(40, 676);
  await titled(tab, "interpolate");
  await tab.touchscreen.tap(240, 676);
  await titled(tab, "cap off");
  await tab.touchscreen.tap(340, 676);
  await says(tab, "#heading", "Stored and drawn");
  await tab.touchscreen.tap(195, 674);
  await titled(tab, "fixed");
}, { viewport: { width: 390, height: 750 }, hasTouch: true });

onPage("a finger on the pad runs until it is lifted", "?scene=run&log", async (tab, rows) => {
  const touch = await tab.context().newCDPSession(tab);
  const x = (back = 1) => Number(rows.at(-back)?.[5]);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 60, y: 625 }] });
  await until(() => x() < -300);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await until(() => x() === x(20));
}, { viewport: { width: 390, height: 750 }, hasTouch: true });

for (const settings of [
  "scene=run&strategy=interpolate&fps=144",
  "scene=jump&strategy=variable&jitter=5&seed=7&hitch=0.5:300",
  "scene=spring&strategy=render-tick&screen=144&cap=60&clock-noise=1",
  "scene=bullet&strategy=interpolate&frame-times=16,90,33",
]) {
  onPage(`the page and trace compute the same states for ${settings}`, `?${settings}&tick-rate=59.94&log`, async (_, rows) => {
    const flags = `${settings}&tick-rate=59.94&duration=1.5`.split("&").map((setting) => `--${setting}`);
    const trace = execFileSync(path.join(target, "debug", "timestep-lab"), ["trace", ...flags], { encoding: "utf8" }).trim().split("\n");
    await until(() => rows.length >= trace.length);
    assert.deepEqual(rows.slice(0, trace.length).map((row) => row.slice(0, 11).join()), trace);
  });
}

test("from a web server, in an article's frame, it leaves the focus alone until it is clicked", async () => {
  const article = '<input autofocus><iframe src="/lab?lesson=blow-up" width="1000" height="600"></iframe>';
  const server = createServer((request, response) =>
    response.setHeader("Content-Type", "text/html").end(request.url?.startsWith("/lab") ? readFileSync(built) : article));
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  after(() => server.close());
  const tab = await browser.newPage({ locale: "en" });
  await tab.goto(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`);
  await says(tab.frameLocator("iframe"), "#heading", "blows up a spring");
  assert.equal(await tab.evaluate(() => document.activeElement?.tagName), "INPUT");
  await tab.locator("iframe").click({ position: { x: 500, y: 20 } });
  await tab.keyboard.press("l");
  await says(tab.frameLocator("iframe"), "#heading", "Easing that differs");
  await tab.close();
});

for (const [name, fault, words] of [
  ["with no WebAssembly", "delete globalThis.WebAssembly", "needs WebAssembly"],
  // winit panics where it cannot watch the canvas's size.
  ["after a panic", "globalThis.ResizeObserver = class { constructor() { throw new Error() } }", "panicked"],
]) {
  test(`${name} the page says so`, async () => {
    const tab = await browser.newPage();
    await tab.addInitScript(fault);
    await tab.goto(onDisk);
    await tab.locator("#failure").getByText(words).waitFor();
    await tab.close();
  });
}

test("at a pixel ratio of 1.5 the canvas has a pixel for each of the screen's", async () => {
  const scaled = await launch(1.5);
  after(() => scaled.close());
  const tab = await scaled.newPage({ viewport: { width: 1000, height: 600 }, deviceScaleFactor: 1.5 });
  await tab.goto(onDisk);
  await tab.waitForFunction(() => document.querySelector("canvas")?.width === 1500);
});
