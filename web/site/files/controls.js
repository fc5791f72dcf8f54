// A real element for each of the game's controls, over its picture on the canvas, so
// that Tab and a screen reader work; see game/host/mirror_js.go. They let the pointer
// through, as the game follows that itself.
"use strict";

window.qmazeControls = (() => {
  const group = document.getElementById("controls");
  const elements = new Map();

  return {
    attach(focused, activated) {
      document.body.append(group); // after the canvas, which comes first for Tab
      Object.assign(document.querySelector("canvas"), { tabIndex: 0, role: "application", ariaLabel: "The board" });
      group.addEventListener("focusin", (event) => focused(event.target.dataset.name));
      group.addEventListener("focusout", (event) => group.contains(event.relatedTarget) || focused(""));
      group.addEventListener("click", (event) => activated(event.target.dataset.name));
    },

    describe(name, label, toggle, lit, value, stop, stops, x, y, width, height) {
      if (!elements.has(name)) elements.set(name, Object.assign(document.createElement("div"), { tabIndex: 0 }));
      const element = elements.get(name), slider = stops > 0;
      const attributes = {
        "data-name": name, role: slider ? "slider" : "button", "aria-label": label, "aria-pressed": toggle ? lit : null,
        "aria-valuetext": slider ? value : null, "aria-valuenow": slider ? stop : null,
        "aria-valuemin": slider ? 0 : null, "aria-valuemax": slider ? stops - 1 : null,
      };
      for (const [key, text] of Object.entries(attributes)) {
        if (text === null) element.removeAttribute(key);
        else if (element.getAttribute(key) !== String(text)) element.setAttribute(key, text);
      }
      element.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    },

    // Moves as few as it can, since an element that is moved loses the focus.
    arrange(names) {
      for (const [name, element] of elements) {
        if (names.includes(name)) continue;
        if (element === document.activeElement) this.focus("");
        element.remove();
        elements.delete(name);
      }
      [...new Set(names)].forEach((name, i) => {
        if (group.children[i] !== elements.get(name)) group.insertBefore(elements.get(name), group.children[i] ?? null);
      });
    },

    focus(name) {
      if (name) elements.get(name)?.focus({ preventScroll: true });
      else if (group.contains(document.activeElement)) document.querySelector("canvas").focus({ preventScroll: true });
    },
  };
})();
