// Plays the game's sounds; see game/host/speaker_js.go.
"use strict";

window.qmazeSound = (() => {
  let context;

  // Reports whether there is sound to be had. It waits while the browser withholds it.
  async function wake() {
    try {
      context ??= new AudioContext();
      if (context.state !== "running") await context.resume();
      return true;
    } catch {
      return false;
    }
  }

  // Some browsers allow sound to start only within one of these, and a phone may stop it again.
  for (const name of ["keydown", "pointerup", "touchend"]) addEventListener(name, wake, { capture: true });

  return {
    // The samples are 16-bit, in one channel.
    async play(bytes, sampleRate) {
      const asked = performance.now();
      if (!(await wake()) || performance.now() - asked > 500) return; // too late to mean anything
      const samples = Float32Array.from(new Int16Array(bytes.buffer), (sample) => sample / 32768);
      const source = context.createBufferSource();
      const buffer = context.createBuffer(1, samples.length, sampleRate);
      buffer.copyToChannel(samples, 0);
      source.buffer = buffer;
      source.connect(context.destination);
      source.start();
    },
  };
})();
