// Typing into "Try your code".
import assert from "node:assert/strict";
import { button, onPage, pointOn, says, started, until } from "./helpers.js";

/** @param {import("playwright-core").Page} tab */
const update = (tab) => tab.getByRole("textbox", { name: "In every update" });

onPage("typed letters are code and not shortcuts, and the link keeps them", "?lesson=friction", async (tab) => {
  const code = "// work\nx += 7";
  await update(tab).clear();
  await update(tab).pressSequentially(code);
  await says(tab, "main", "2016.0 px at 144 fps");
  await tab.waitForURL(/work.*7/);
  await tab.reload();
  await started(tab);
  assert.equal(await update(tab).inputValue(), code);
});

onPage("choosing an example replaces the code, and Undo brings it back", "?update=x%2B%3D1", async (tab) => {
  await update(tab).fill("x += sped");
  await says(tab, "main", "Line 1: There is no variable called 'sped'");
  await button(tab, "Thrust").click();
  await says(tab, "main", "See the lesson: A force added in every frame");
  await button(tab, "Undo").click();
  await says(tab, "main", "'sped'");
  assert.equal(await update(tab).inputValue(), "x += sped");
});

onPage("an exercise that was opened with typed code still shows its answer", "?lesson=exercise-speed&update=x%2B%3D1", async (tab) => {
  await says(tab, "main", "Not solved yet.");
  await button(tab, "Give me a hint").click();
  await button(tab, "Show the answer").click();
  await says(tab, "main", "Solved.");
  assert.equal(await update(tab).inputValue(), "x += 300 * dt");
});

onPage("the real mouse replaces the simulated one, and moves every lane equally far", "?update=x%2B%3Dmouse_dx&duration=600", async (tab) => {
  const positions = async () => [...(await tab.locator("main").innerText()).matchAll(/x = (-?[\d.]+)/g)].map((match) => Number(match[1]));
  /** Waits until the squares have stopped, and returns where they are. */
  async function atRest() {
    let [before, now] = [[NaN], await positions()];
    while (String(now) !== String(before)) {
      await tab.waitForTimeout(600);
      [before, now] = [now, await positions()];
    }
    return now;
  }
  const { x, y } = await pointOn(tab.locator("canvas").first(), 0.2);
  await tab.mouse.move(x, y);
  const start = await atRest();
  await tab.mouse.move(x + 200, y, { steps: 10 });
  await until(async () => (await positions()).every((position, lane) => Math.abs(position - start[lane] - 200) < 1));
  assert.equal(start.length, 3);
});
