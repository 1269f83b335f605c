// A fixed step with a guard and interpolation, for a browser.
// Load it after a <canvas width="800" height="450">.
const TICK = 1 / 60; // the seconds that one update simulates
const MAX_FRAME = 0.25; // the guard: drop any more than this
const pen = document.querySelector("canvas").getContext("2d");

// A press is kept until an update takes it: a frame may run none.
const held = new Set();
let jumpWanted = false;
addEventListener("keydown", (event) => {
  held.add(event.code);
  if (event.code === "Space" && !event.repeat) jumpWanted = true;
});
addEventListener("keyup", (event) => held.delete(event.code));

const state = { x: 0, y: 0, vy: 0 };
let previous = { ...state };

// All of the game goes here. It never reads the clock.
function update() {
  if (jumpWanted && state.y === 0) state.vy = 600;
  jumpWanted = false;
  const way = held.has("ArrowRight") - held.has("ArrowLeft");
  state.x += way * 300 * TICK;
  state.vy -= 1200 * TICK;
  state.y += state.vy * TICK;
  if (state.y <= 0) state.y = state.vy = 0;
}

// Alpha, from 0 to 1, is how far we are into the next tick.
function draw(alpha) {
  const x = previous.x + (state.x - previous.x) * alpha;
  const y = previous.y + (state.y - previous.y) * alpha;
  pen.clearRect(0, 0, 800, 450);
  pen.fillRect(x, 400 - y, 40, 40);
}

let owed = 0;
let last;
// The browser's own timestamp is steadier than performance.now().
requestAnimationFrame(function frame(now) {
  owed += Math.min((now - (last ?? now)) / 1000, MAX_FRAME);
  last = now;
  while (owed >= TICK) {
    previous = { ...state };
    update();
    owed -= TICK;
  }
  draw(owed / TICK);
  requestAnimationFrame(frame);
});
