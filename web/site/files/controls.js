// A real element for each of the game's controls, over its picture on the canvas, so
// that Tab and a screen reader work; see game/host/mirror_js.go. They let the pointer
// through, as the game follows that itself.
"use strict";

window.qmazeControls = (() => {
  const panel = document.getElementById("panel");
  const group = document.getElementById("controls");
  const elements = new Map();
  // Whether the game is moving the focus itself, and so need not be told.
  let steering = false;

  function steer(element) {
    steering = true;
    element?.focus({ preventScroll: true });
    steering = false;
  }

  // What has the keys when no control does: an open dialog, or else the board.
  const home = () => (panel.hasAttribute("aria-modal") ? panel : document.querySelector("canvas"));

  function setAttributes(element, attributes) {
    for (const [key, text] of Object.entries(attributes)) {
      if (text === null) element.removeAttribute(key);
      else if (element.getAttribute(key) !== String(text)) element.setAttribute(key, text);
    }
  }

  return {
    attach(focused, activated) {
      document.body.append(panel); // after the canvas, which comes first for Tab
      Object.assign(document.querySelector("canvas"), { tabIndex: 0, role: "application" });
      group.addEventListener("focusin", (event) => {
        if (!steering) focused(event.target.dataset.name);
      });
      group.addEventListener("focusout", (event) => {
        if (!steering && !group.contains(event.relatedTarget)) focused("");
      });
      group.addEventListener("click", (event) => activated(event.target.dataset.name));
    },

    nameBoard(name) {
      document.querySelector("canvas").ariaLabel = name;
    },

    // Says what the controls belong to: a dialog with some text in it, or the screen.
    present(name, isDialog, text) {
      document.getElementById("panel-text").textContent = text;
      setAttributes(panel, {
        role: isDialog ? "dialog" : "group", "aria-label": name, "aria-modal": isDialog ? true : null,
        "aria-describedby": isDialog ? "panel-text" : null, tabindex: isDialog ? -1 : null,
      });
    },

    describe(name, label, toggle, lit, value, stop, stops, x, y, width, height) {
      if (!elements.has(name)) elements.set(name, Object.assign(document.createElement("div"), { tabIndex: 0 }));
      const element = elements.get(name), slider = stops > 0;
      setAttributes(element, {
        "data-name": name, role: slider ? "slider" : "button", "aria-label": label, "aria-pressed": toggle ? lit : null,
        "aria-valuetext": slider ? value : null, "aria-valuenow": slider ? stop : null,
        "aria-valuemin": slider ? 0 : null, "aria-valuemax": slider ? stops - 1 : null,
      });
      element.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    },

    // Moves as few as it can, since an element that is moved loses the focus.
    arrange(names) {
      for (const [name, element] of elements) {
        if (names.includes(name)) continue;
        if (element === document.activeElement) steer(home());
        element.remove();
        elements.delete(name);
      }
      const active = document.activeElement;
      steering = true;
      [...new Set(names)].forEach((name, i) => {
        if (group.children[i] !== elements.get(name)) group.insertBefore(elements.get(name), group.children[i] ?? null);
      });
      steering = false;
      if (active !== document.activeElement) steer(active);
    },

    sliderName: (target) => (target.getAttribute?.("role") === "slider" ? target.dataset.name : ""),

    // Gives a control the keys. With no name, it takes them only from another control.
    focus(name) {
      if (name) steer(elements.get(name));
      else if (group.contains(document.activeElement)) steer(home());
    },

    // The same, wherever the keys were.
    takeFocus: (name) => steer(elements.get(name) ?? home()),
  };
})();
