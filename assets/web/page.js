// The document's side of the app: what src/window/web/page.rs calls, and what starts it.
"use strict";

/** @typedef {(name: string, size: number, text?: string) => boolean} FileHandler */

const page = (() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const canvas = /** @type {HTMLCanvasElement} */ (element("lab"));
  const picker = /** @type {HTMLInputElement} */ (element("picker"));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  /** @type {FileHandler} */
  let handleFile = () => false;
  let addressTimer = 0;

  /** @param {File | undefined} file */
  function offer(file) {
    if (!file || !handleFile(file.name, file.size)) return;
    // Unlike `file.text()`, this heeds a byte-order mark. A folder has no text, and is refused as an empty file is.
    const reader = new FileReader();
    reader.onloadend = () => handleFile(file.name, file.size, String(reader.result ?? ""));
    reader.readAsText(file);
  }

  /** @param {string} address */
  const link = (address) => location.href.replace(/[?#].*/, "") + address;

  /** @param {string} id  @param {string} text */
  function write(id, text) {
    // Writing the same text again would make a screen reader say it again.
    if (element(id).textContent !== text) element(id).textContent = text;
  }

  /** @param {"unsupported" | "stopped"} reason  @param {string} cause */
  function giveUp(reason, cause) {
    if (!element("failure").hidden) return;
    write("cause", cause);
    element(reason).hidden = element("failure").hidden = false;
  }

  addEventListener("keydown", (event) => {
    const { key, shiftKey, altKey } = event;
    const command = event.ctrlKey || event.metaKey;
    // These two are the browser's, though the app has a use for Tab and for F11.
    if (key === "F11" || (key === "Tab" && shiftKey)) return event.stopPropagation();
    const ours = command ? /^[so]$/ : /^( |Tab|Arrow.*|Page.*|F1|F2|F12)$/;
    if (event.target === canvas && !altKey && ours.test(key)) event.preventDefault();
  }, true);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    offer(event.dataTransfer?.files[0]);
  });
  picker.addEventListener("change", () => {
    offer(picker.files?.[0]);
    picker.value = "";
  });
  addEventListener("hashchange", () => location.reload());
  addEventListener("error", (event) => giveUp("stopped", event.message));
  // A context that the system took away comes back empty, and the app paints only what changes.
  canvas.addEventListener("contextrestored", () => (canvas.width = 0));

  return {
    canvas: () => canvas,
    language: () => navigator.language,
    address: () => location.search + location.hash,
    now: () => performance.now(),
    /** The present animation frame's own timestamp, which winit does not pass on. */
    frameTime: () => Number(document.timeline.currentTime),

    /**
     * @param {Uint8Array} pixels RGBA, in the program's memory
     * @param {number} width  @param {number} height
     * @param {Int32Array} regions the left, top, right and bottom of each part that changed
     */
    paint(pixels, width, height, regions) {
      const bytes = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (pixels.buffer), pixels.byteOffset, pixels.length);
      const image = new ImageData(bytes, width, height);
      if (canvas.width !== width || canvas.height !== height) {
        Object.assign(canvas, { width, height });
        return context.putImageData(image, 0, 0);
      }
      for (let at = 0; at < regions.length; at += 4) {
        const [left, top, right, bottom] = regions.subarray(at, at + 4);
        context.putImageData(image, 0, 0, left, top, right - left, bottom - top);
      }
    },

    /** @param {string} title */
    setTitle: (title) => void (document.title = title),

    /** Once keys have come to rest, since browsers refuse too many changes. @param {string} address */
    setAddress(address) {
      clearTimeout(addressTimer);
      addressTimer = window.setTimeout(() => {
        try {
          history.replaceState(null, "", link(address));
        } catch (refusal) {
          console.warn("This page may not change its address.", refusal);
        }
      }, 100);
    },

    /** For screen readers. @param {string} language  @param {string} heading  @param {string} caption  @param {string} notice */
    describe(language, heading, caption, notice) {
      document.documentElement.lang = language;
      Object.entries({ heading, caption, notice }).forEach(([id, text]) => write(id, text));
    },

    link,

    /** Unlike `navigator.clipboard`, this works in an article's frame, and says at once whether it did. @param {string} text */
    copy(text) {
      const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
      element("spoken").append(field);
      field.select();
      const isCopied = document.execCommand("copy");
      field.remove();
      canvas.focus();
      return isCopied;
    },

    /** @param {string} rows */
    log: (rows) => console.log(rows.trimEnd()),

    /** @param {string} name  @param {Uint8Array} bytes */
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes.slice()]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    pickFile: () => picker.click(),
    /** @param {FileHandler} handler */
    onFile: (handler) => void (handleFile = handler),
    /** @param {string} cause */
    fail: (cause) => giveUp("stopped", cause),

    /**
     * @param {string} packed the module, gzipped and then in base 64
     * @param {(options: {module_or_path: ArrayBuffer}) => Promise<unknown>} run
     */
    async start(packed, run) {
      if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") return giveUp("unsupported", "");
      try {
        const text = atob(packed);
        const gzipped = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
        const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
        await run({ module_or_path: await new Response(stream).arrayBuffer() });
        // In an article, a swipe stays the reader's, and so do the keys until the lab is clicked.
        if (top !== self) return;
        canvas.style.touchAction = "none";
        canvas.focus();
      } catch (error) {
        giveUp(error instanceof WebAssembly.CompileError ? "unsupported" : "stopped", String(error));
      }
    },
  };
})();
