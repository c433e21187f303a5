// Shows a secret for as long as its button is held, by finger or by key.
// A button with data-latch shows it until it is hidden, for those who cannot hold one.
(() => {
  const KEYS = [" ", "Enter"];
  let held = null;
  let lastY = 0;

  const panel = () => held && document.getElementById(held.id);

  function draw() {
    if (!panel()) return (held = null);
    panel().hidden = false;
    // Otherwise a push would hide it for an instant, which drops the focus and turns the card again.
    panel().toggleAttribute("data-held", true);
    panel().classList.toggle("latched", held.latched);
  }

  function show(button) {
    release();
    held = { button, id: button.dataset.hold, latched: button.hasAttribute("data-latch") };
    draw();
    panel().scrollTop = 0;
    if (held.latched) panel().focus();
    button.dispatchEvent(new CustomEvent("hold", { bubbles: true }));
  }

  function release() {
    if (panel()) {
      panel().hidden = true;
      panel().toggleAttribute("data-held", false);
      for (const fetched of panel().querySelectorAll("[data-fetched]")) fetched.textContent = "";
      if (held.latched) held.button.focus();
    }
    held = null;
  }

  const letGo = () => held && !held.latched && release();
  const holdable = ({ target }) => target.closest?.("[data-hold]:not([data-latch])");
  const on = (name, listener) => document.addEventListener(name, listener, true);

  on("pointerdown", (event) => {
    if (!holdable(event)) return;
    lastY = event.clientY;
    show(holdable(event));
  });
  // The finger that holds also scrolls.
  on("pointermove", ({ clientY }) => {
    if (held && !held.latched) panel().scrollTop += 3 * (lastY - clientY);
    lastY = clientY;
  });
  on("keydown", (event) => {
    if (event.key === "Escape") release();
    else if (held && event.key.startsWith("Arrow")) panel().scrollTop += event.key === "ArrowUp" ? -60 : 60;
    else if (KEYS.includes(event.key) && holdable(event)) {
      event.preventDefault();
      if (!event.repeat) show(holdable(event));
    }
  });
  on("keyup", ({ key }) => KEYS.includes(key) && letGo());
  on("click", ({ target }) => {
    const latch = target.closest("[data-hold][data-latch]");
    if (target.closest("[data-release]") || (latch && held?.button === latch)) release();
    else if (latch) show(latch);
  });
  on("contextmenu", (event) => (held || holdable(event)) && event.preventDefault());
  on("pointerup", letGo);
  on("pointercancel", letGo);
  on("close", release);
  on("visibilitychange", release);
  on("regions", ({ detail }) => (held?.latched && detail.includes("scene") ? release() : draw()));
  addEventListener("blur", letGo);
  addEventListener("pagehide", release);
})();
