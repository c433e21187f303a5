// The console's page: the room for its buttons, cards shown full screen, and the host's preferences.
(() => {
  const root = document.documentElement;
  const [step, show, pronouncing, correcting] = ["step", "show", "pronouncing", "correcting"].map((id) => document.getElementById(id));
  const all = (within, selector) => [...within.querySelectorAll(selector)];
  const bars = () => all(document, ".actions").filter((bar) => bar.getClientRects().length);

  // The page leaves room for the buttons that lie over its foot.
  const actions = new ResizeObserver(() => root.style.setProperty("--actions", `${bars()[0]?.offsetHeight ?? 0}px`));

  // A label stays on one line for as long as it stays legible.
  function fitButtons() {
    const buttons = all(document, ".actions .btn, .centre .btn, .doors .btn").filter((button) => button.offsetWidth);
    for (const button of buttons) button.classList.remove("wrapped");
    for (const button of Circle.shrink(buttons, 0.74)) button.classList.add("wrapped");
  }

  function refresh() {
    root.classList.toggle("dealt", step.firstElementChild.matches(".step"));
    root.classList.toggle("no-tools", !document.getElementById("tools").firstChild);
    root.classList.toggle("circled", step.querySelector(".pane:not([hidden]) .circle") !== null);
    actions.disconnect();
    for (const bar of bars()) actions.observe(bar, { box: "border-box" });
    fitButtons();
  }

  // However late the last tap is made again, it must not land on a button that reveals.
  function dodge() {
    const exposed = () => all(step, "[data-weighty]:enabled").find((button) => button.offsetWidth && Taps.reach(button));
    const bar = exposed()?.parentElement;
    if (!bar) return;
    const boxes = all(bar, "[data-weighty]").map((button) => button.getBoundingClientRect());
    const room = `${boxes[boxes.length - 1].bottom - boxes[0].top + 2 * Taps.WOBBLE}px`;
    // Room above moves buttons that are in the page's flow, and room below those that are docked.
    for (const side of ["paddingTop", "paddingBottom"]) {
      bar.style[side] = room;
      if (!exposed()) return bar.toggleAttribute("data-lifted", side === "paddingBottom");
      bar.style[side] = "";
    }
  }

  // Where the buttons would lie over words to be read, the words shrink, or else the buttons come after them.
  function uncover() {
    const [bar] = bars();
    if (!bar || root.matches(".circled") || bar.matches(".after-the-words")) return;
    const words = all(bar.parentElement, ":scope > :is(.script, .then)").pop();
    for (const scale of [1, 0.93, 0.86, 0.8, 0.75]) {
      bar.parentElement.style.setProperty("--words", scale);
      if (!words || words.getBoundingClientRect().bottom + scrollY <= bar.getBoundingClientRect().top + 1) return;
    }
    bar.parentElement.style.removeProperty("--words");
    bar.style.cssText = "";
    bar.removeAttribute("data-lifted");
    bar.classList.add("after-the-words");
    dodge();
  }

  function pronounce(wanted) {
    pronouncing.setAttribute("aria-pressed", wanted);
    root.classList.toggle("fluent", !wanted);
    localStorage.pronouncing = wanted;
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button && button === pronouncing) pronounce(root.classList.contains("fluent"));
    if (button?.hasAttribute("data-show")) {
      const card = button.nextElementSibling.content.cloneNode(true);
      show.querySelector(".private")?.remove();
      show.prepend(card);
      if (!show.open) show.showModal();
    }
  });

  // A rehearsal's pane may be on the join page, which has no socket to hear of its new seat.
  document.getElementById("practice_phone")?.addEventListener("htmx:afterRequest", () => {
    document.querySelector(".practice-phone iframe").src += "";
  });

  show.addEventListener("hold", () => show.querySelector("[data-after-hold]")?.removeAttribute("disabled"));
  show.addEventListener("htmx:afterSwap", () => show.open || show.showModal());

  correcting.addEventListener("htmx:afterSwap", ({ target, detail }) => {
    if (detail.requestConfig.elt.id === "correct" && !correcting.open) correcting.showModal();
    // The host closed it while its next page was on its way.
    if (!correcting.open) target.replaceChildren();
    correcting.scrollTop = 0;
    correcting.querySelector("[data-fetched] [tabindex='-1']")?.focus({ preventScroll: true });
  });

  // What it offers and foresees holds for one prompt only.
  document.addEventListener("regions", ({ detail: changed }) => changed.includes("prompt") && correcting.close());

  for (const name of ["regions", "entering"]) document.addEventListener(name, refresh);
  document.addEventListener("pane", () => {
    refresh();
    dodge();
    uncover();
  });
  document.addEventListener("regions", ({ detail: changed }) => changed.includes("watch") && !changed.includes("step") && uncover());
  addEventListener("resize", fitButtons);
  document.fonts.load("1em Display").then(fitButtons, fitButtons);
  pronounce(localStorage.pronouncing !== "false");
})();
