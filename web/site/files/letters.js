// Draws what the game's font lacks, in the browser's fonts; see game/host/letters_js.go.
"use strict";

window.qmazeLetters = (() => {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return null;

  function measure(text, bold, pixels) {
    pen.font = `${bold ? "bold " : ""}${pixels}px sans-serif`;
    return pen.measureText(text);
  }

  function outline(char) {
    const m = measure(char, false, 100);
    return [m.width, m.actualBoundingBoxLeft, m.actualBoundingBoxRight, m.actualBoundingBoxAscent, m.actualBoundingBoxDescent].join();
  }

  // No browser says that it lacks a character, but it then draws the same box as for an unassigned one.
  const isBox = (char) => /\P{M}/u.test(char) && /[^\s\p{Cf}]/u.test(char) && ["\u0378", "\u{50000}"].map(outline).includes(outline(char));

  return {
    // At size 1, or null if any of it would be a box.
    width: (run, bold) => ([...run].some(isBox) ? null : measure(run, bold, 100).width / 100),

    draw(run, bold, pixels) {
      const m = measure(run, bold, pixels);
      const [left, right, up, down] = [m.actualBoundingBoxLeft, m.actualBoundingBoxRight, m.actualBoundingBoxAscent, m.actualBoundingBoxDescent]
        .map((reach) => Math.ceil(reach) + 1);
      // No screen is wider, and a browser may refuse a canvas that is.
      const width = Math.min(Math.max(1, left + right), 8192), height = Math.max(1, up + down);
      const { font } = pen;
      Object.assign(canvas, { width, height });
      Object.assign(pen, { font, fillStyle: "white" });
      pen.fillText(run, left, up);
      return { x: -left, y: -up, width, height, data: pen.getImageData(0, 0, width, height).data };
    },
  };
})();
