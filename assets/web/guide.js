// Mounts the guide's figures, and runs those that are on screen. src/window/web/guide/runner.rs is the other side.
"use strict";

const guide = (() => {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const narrow = matchMedia("(max-width: 639px)");
  const touchScreen = matchMedia("(hover: none)");

  /** Takes a `Command` of runner.rs. @type {(command: object | string) => boolean} */
  let send = () => false;
  /** The ids of the figures that are on screen. @type {Set<string>} */
  const visible = new Set();
  let hasAskedForFrame = false;
  /** The previous frame's timestamp, unless the figures have been standing still. @type {number | undefined} */
  let previous;
  let isPrinting = false;

  function wake() {
    if (!hasAskedForFrame) requestAnimationFrame(runFrame);
    hasAskedForFrame = true;
  }

  /** @param {number} timestamp */
  function runFrame(timestamp) {
    hasAskedForFrame = false;
    const isRunning = send({ Frame: { ids: [...visible], dt_ms: timestamp - (previous ?? timestamp) } });
    previous = isRunning ? timestamp : undefined;
    if (isRunning) wake();
  }

  function sendView() {
    send({ View: { is_light: isPrinting || !dark.matches, is_narrow: narrow.matches, is_touch: touchScreen.matches } });
    wake();
  }

  /** @param {IntersectionObserverEntry[]} entries */
  function followVisibility(entries) {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) visible.add(target.id);
      else visible.delete(target.id);
    }
    wake();
  }

  /** Mounts the figures of the language on screen, if they are not mounted yet. @param {IntersectionObserver} visibility */
  function mountFigures(visibility) {
    const language = document.documentElement.lang;
    for (const figure of document.querySelectorAll(`#${language} figure:not(.mounted)`)) {
      const { lesson, slider } = /** @type {HTMLElement} */ (figure).dataset;
      figure.classList.add("mounted");
      send({ Open: { id: figure.id, language, lesson, slider, is_paused: reducedMotion.matches } });
      visibility.observe(figure);
      keepTypedCode(figure);
    }
  }

  /** Stores what is typed into a figure for as long as the tab is open, so that a reload keeps it. @param {Element} figure */
  function keepTypedCode(figure) {
    /** @type {Storage} */
    let storage;
    try {
      storage = sessionStorage;
    } catch {
      // A sandboxed iframe has no storage.
      return;
    }
    /** @param {HTMLTextAreaElement} field */
    const keyOf = (field) => `timestep-lab ${figure.id} ${field.getAttribute("aria-label")}`;
    figure.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLTextAreaElement) storage.setItem(keyOf(target), target.value);
    });
    for (const field of figure.querySelectorAll("textarea")) {
      const typed = storage.getItem(keyOf(field));
      if (typed === null) continue;
      field.value = typed;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }

  /**
   * Returns to the section that a link has led to, which new figures push away. A guide that is still
   * hidden counts as being at that section.
   * @param {() => void} change
   */
  function keepingTarget(change) {
    const target = document.querySelector("#guide main :target");
    const isAtTarget = target && Math.abs(target.getBoundingClientRect().top) < innerHeight;
    change();
    if (isAtTarget) target.scrollIntoView();
  }

  /** @param {Event} event */
  function copyListing({ target }) {
    if (!(target instanceof HTMLElement) || !target.dataset.copied) return;
    const { textContent, dataset } = target;
    if (textContent === dataset.copied || !page.copy(target.nextElementSibling?.textContent ?? "")) return;
    target.textContent = dataset.copied ?? "";
    setTimeout(() => (target.textContent = textContent), 2000);
  }

  return {
    wake,

    /** Removes the guide, so that the page holds only the lab. */
    leave() {
      document.documentElement.dataset.view = "lab";
      document.getElementById("guide")?.remove();
    },

    /** @param {(json: string) => boolean} obey */
    start(obey) {
      send = (command) => obey(JSON.stringify(command));
      const visibility = new IntersectionObserver(followVisibility);
      function showLanguage() {
        chooseLanguage();
        document.title = document.querySelector(`#${document.documentElement.lang} h1`)?.textContent ?? "";
        keepingTarget(() => {
          document.documentElement.dataset.view = "guide";
          mountFigures(visibility);
        });
      }
      sendView();
      showLanguage();
      addEventListener("hashchange", () => (hasLessonFile() ? location.reload() : showLanguage()));
      addEventListener("click", copyListing);
      for (const query of [dark, narrow, touchScreen]) query.addEventListener("change", sendView);
      reducedMotion.addEventListener("change", () => reducedMotion.matches && send("PauseAll"));
      // The time for which a tab was hidden is not a long frame.
      document.addEventListener("visibilitychange", () => (previous = undefined));
      for (const name of ["beforeprint", "afterprint"]) {
        addEventListener(name, () => {
          isPrinting = name === "beforeprint";
          sendView();
          send("PaintAll");
        });
      }
    },
  };
})();
