// Counts down by the server's time, and shows what was waiting for a given moment.
(() => {
  let next;

  // It runs again only when something will have changed, which spares the battery.
  function tick() {
    const now = Live.now();
    const waits = [];
    for (const timer of document.querySelectorAll(".timer")) {
      const { endsAt, seconds } = timer.dataset;
      const left = Math.max(0, endsAt ? Math.ceil((endsAt - now) / 1000) : seconds);
      const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      if (timer.textContent !== text) timer.textContent = text;
      if (endsAt && left) waits.push((endsAt - now) % 1000);
    }
    for (const waiting of document.querySelectorAll("[data-from]")) {
      waiting.hidden = now < waiting.dataset.from;
      if (waiting.hidden) waits.push(1000);
    }
    clearTimeout(next);
    if (waits.length) next = setTimeout(tick, Math.min(...waits) + 5);
  }

  document.addEventListener("regions", tick);
  tick();
})();
