// Lets the browser's Back go up one screen; see game/host/back_js.go.
//
// Each of this page's entries in the history holds its depth: 0 for the one that the player
// came in by, and more for those after it. While the game can go back, we stay deeper than 0.
// An entry that is no longer needed is not taken away at once, as that would race with a link
// or a reload. Back passes over it instead.
"use strict";

window.qmazeBack = (() => {
  let depth = 0;
  let canGoBack = false;
  // Whether Back has only just left our entry, which is then still there to return to.
  let justLeft = false;

  const storedDepth = () => history.state?.qmazeDepth;

  // A sandboxed iframe may not change the history. Back is then only the browser's.
  function write(method, newDepth) {
    try {
      history[method]({ qmazeDepth: newDepth }, "");
      depth = newDepth;
    } catch {}
  }

  function arrive(wentBack) {
    const from = depth;
    if (storedDepth() === undefined) return write("replaceState", from + 1); // a #link has made an entry
    depth = storedDepth();
    if (depth >= from) return; // Forward
    if (!canGoBack) return history.go(-depth - 1);
    justLeft = true;
    wentBack(null);
  }

  return {
    attach(wentBack) {
      write("replaceState", storedDepth() ?? 0); // a reload keeps its depth
      addEventListener("popstate", () => arrive(wentBack));
      addEventListener("pageshow", () => { depth = storedDepth() ?? depth; });
    },

    setCanGoBack(can) {
      canGoBack = can;
      if (can && depth === 0) {
        // Chrome's Back skips a page that adds an entry with no tap or key since the last Back.
        if (justLeft) history.forward();
        else write("pushState", 1);
      }
      justLeft = false;
    },
  };
})();
