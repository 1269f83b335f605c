// The page beside a bare one that fills a buffer and puts it on a canvas. docs/performance.md has the method.
import { statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { built, launch, target } from "./browser.js";

/** @typedef {{first: number, fps: number}} Trial the milliseconds to the first frame, and the rate after a warm-up */

const ROUNDS = 5;
const bare = path.join(target, "web", "bare.html");
writeFileSync(bare, `<!doctype html><body style="margin: 0"><canvas style="display: block; width: 100vw; height: 100vh"></canvas><script>
  const canvas = document.querySelector("canvas");
  Object.assign(canvas, { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio });
  const context = canvas.getContext("2d", { alpha: false });
  const image = context.createImageData(canvas.width, canvas.height);
  const pixels = new Uint32Array(image.data.buffer);
  requestAnimationFrame(function frame(time) {
    pixels.fill(0xff1c1300 + (time & 255));
    context.putImageData(image, 0, 0);
    requestAnimationFrame(frame);
  });
</script>`);

/** Notes when each frame is painted: all the puts of one task are one frame. */
const COUNT_FRAMES = `{
  const put = CanvasRenderingContext2D.prototype.putImageData;
  let counted = false;
  globalThis.painted = [];
  CanvasRenderingContext2D.prototype.putImageData = function (...all) {
    if (!counted) painted.push(performance.now());
    counted = true;
    queueMicrotask(() => (counted = false));
    put.apply(this, all);
  };
}`;

/** Each address's median round. They take turns. @param {string[]} addresses  @returns {Promise<Trial[]>} */
async function trials(addresses, pixelRatio = 1) {
  const browser = await launch(pixelRatio);
  /** @type {Trial[][]} */
  const results = addresses.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, address] of addresses.entries()) {
      const tab = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: pixelRatio });
      await tab.addInitScript(COUNT_FRAMES);
      await tab.goto(address);
      await sleep(5000);
      /** @type {number[]} */
      const times = await tab.evaluate("painted");
      const steady = times.filter((time) => time > times[0] + 1000);
      results[index].push({ first: times[0], fps: (1000 * (steady.length - 1)) / (steady[steady.length - 1] - steady[0]) });
      await tab.close();
    }
  }
  await browser.close();
  /** @param {number[]} values */
  const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
  return results.map((all) => ({ first: median(all.map((one) => one.first)), fps: median(all.map((one) => one.fps)) }));
}

/** Three significant digits, with no exponent. @param {number} value */
const digits = (value) => value.toLocaleString("en", { minimumSignificantDigits: 3, maximumSignificantDigits: 3, useGrouping: false });

const [lab, peer] = [built, bare].map((file) => pathToFileURL(file).href);
console.log(`\n## web\n\n| what | figure |\n|---|---|\n| index.html | ${Math.round(statSync(built).size / 1000)} kB |`);
for (const pixelRatio of [1, 2]) {
  const [ours, scrolling, theirs] = await trials([`${lab}?lab`, `${lab}?scene=platformer`, peer], pixelRatio);
  console.log(`| navigation to first frame at ratio ${pixelRatio}, ms, page − bare | ${digits(ours.first)} − ${digits(theirs.first)} = **${digits(ours.first - theirs.first)}** |`);
  for (const [scene, { fps }] of Object.entries({ glide: ours, platformer: scrolling })) {
    console.log(`| fps of \`${scene}\` at vsync at ratio ${pixelRatio}, page / bare | ${digits(fps)} / ${digits(theirs.fps)} = **${digits(fps / theirs.fps)}** |`);
  }
}
for (const cap of [30, 144]) {
  const [{ fps }] = await trials([`${lab}?cap=${cap}`]);
  console.log(`| mean rate at a cap of ${cap} | **${digits(100 * (fps / cap - 1))}%** |`);
}

// The guide is scrolled from top to bottom on a phone's screen, with the CPU slowed four times.
const browser = await launch();
const tab = await browser.newPage({ viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true });
await tab.goto(lab);
await tab.locator("figure canvas").first().waitFor();
await (await tab.context().newCDPSession(tab)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
const scrollingFps = await tab.evaluate(async () => {
  const PIXELS_A_FRAME = 12;
  const frames = Math.ceil((document.documentElement.scrollHeight - innerHeight) / PIXELS_A_FRAME);
  const start = await new Promise(requestAnimationFrame);
  let end = start;
  for (let frame = 0; frame < frames; frame++) {
    scrollBy(0, PIXELS_A_FRAME);
    end = await new Promise(requestAnimationFrame);
  }
  return (1000 * frames) / (end - start);
});
await browser.close();
console.log(`| fps while the guide scrolls, with the CPU slowed four times | **${digits(scrollingFps)}** |`);
