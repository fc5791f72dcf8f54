// The page's field for a typed answer; see game/host/field_js.go. The game opens and
// closes it, so it stays open while an answer is refused.
"use strict";

window.qmazeField = (() => {
  const box = document.getElementById("field");
  const [question, input, problem, ok, cancel] = ["question", "text", "problem", "ok", "cancel"]
    .map((part) => document.getElementById(`field-${part}`));
  // As much as the game's own field takes.
  const longestAnswer = 200;
  // The rule for taps holds here too: until this time, OK and Cancel are too new to press.
  let settledAt = 0;
  let waitMilliseconds = 0;
  // Whether the game is waiting for an answer. A link that is shown to be copied needs none.
  let asking = false;

  function show(title, text, why) {
    question.textContent = title;
    problem.textContent = why;
    input.setAttribute("aria-invalid", why !== "");
    input.readOnly = !asking;
    cancel.hidden = !asking;
    if (input.value !== text) input.value = text;
    if (!box.open) box.showModal();
    input.focus();
    if (why !== "") return; // the caret stays where it was, to mend the answer
    input.select();
    settledAt = performance.now() + waitMilliseconds;
  }

  function keepTabInside(event) {
    const [edge, other] = event.shiftKey ? [input, ok] : [ok, input];
    if (document.activeElement !== edge) return;
    event.preventDefault();
    other.focus();
  }

  function close() {
    asking = false;
    box.close();
  }

  return {
    attach(answered, cancelled, waitSeconds) {
      waitMilliseconds = 1000 * waitSeconds;
      input.maxLength = longestAnswer;
      const settled = (event) => event.timeStamp >= settledAt;
      const giveUp = () => {
        if (asking) cancelled(null);
        asking = false; // a second Cancel must not close the dialog underneath
        if (input.readOnly) close();
      };
      input.addEventListener("input", () => { settledAt = 0; });
      box.addEventListener("submit", (event) => {
        event.preventDefault();
        if (!settled(event)) return;
        if (asking) answered(input.value);
        else if (input.readOnly) close();
      });
      cancel.addEventListener("click", (event) => {
        if (settled(event)) giveUp();
      });
      // Android's Back closes it without asking.
      box.addEventListener("close", () => {
        if (!box.open) giveUp();
      });
      box.addEventListener("keydown", (event) => {
        if (event.key === "Tab") keepTabInside(event);
        if (event.key === "Enter" && event.repeat) event.preventDefault();
        if (event.key === "Escape" && !event.isComposing) {
          event.preventDefault();
          if (!event.repeat) giveUp();
        }
      });
      // A press beside the field must not take the focus, and a phone's keyboard with it.
      box.addEventListener("mousedown", (event) => {
        if (event.target !== input) event.preventDefault();
      });
    },

    ask(title, text, why, okLabel, cancelLabel) {
      asking = true;
      ok.textContent = okLabel;
      cancel.textContent = cancelLabel;
      show(title, text, why);
    },

    showToCopy(title, text, closeLabel) {
      ok.textContent = closeLabel;
      show(title, text, "");
    },

    close,
    isOpen: () => box.open,
    setLight: (light) => box.classList.toggle("light", light),
  };
})();
