// The canvas's size, and full screen; see game/host/screen_js.go.
"use strict";

window.qmazeScreen = (() => {
  let canvas;

  // Gives the canvas one pixel to each of the screen's, and returns its size.
  function fit() {
    const box = canvas.getBoundingClientRect();
    return ["width", "height"].map((side) => {
      const pixels = Math.round(box[side] * devicePixelRatio);
      if (canvas[side] !== pixels) canvas.setAttribute(side, pixels);
      return pixels;
    });
  }

  return {
    fit,

    // The engine sizes its canvas by the zoom that the page began with. This overrules it.
    adoptCanvas() {
      canvas = document.querySelector("canvas");
      for (const side of ["width", "height"]) {
        Object.defineProperty(canvas, side, { get: () => Number(canvas.getAttribute(side)), set: fit });
      }
    },

    // Reports whether the browser allowed it.
    async toggleFullscreen() {
      const root = document.documentElement;
      try {
        if (document.fullscreenElement ?? document.webkitFullscreenElement) {
          await (document.exitFullscreen ?? document.webkitExitFullscreen).call(document);
        } else if (!(document.fullscreenEnabled ?? document.webkitFullscreenEnabled)) {
          return false;
        } else {
          await (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root);
        }
        return true;
      } catch {
        return false;
      }
    },
  };
})();
