// The console's forms.
(() => {
  const step = document.getElementById("step");
  const show = document.getElementById("show");
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  let order = [];

  const checks = {
    pick(form) {
      const wanted = form.querySelector("[data-count]").dataset.count;
      const picked = all(form, "input:checked").length;
      return wanted === "any" ? picked > 0 : picked === Number(wanted);
    },
    totals(form) {
      const counted = form.querySelector("output");
      const hands = all(form, ".total input").reduce((sum, input) => sum + (Number(input.value) || 0), 0);
      counted.value = `${hands} / ${counted.dataset.voters}`;
      counted.classList.toggle("warn", hands > counted.dataset.voters);
      return true;
    },
  };

  // The page leaves room for the buttons that lie over its foot.
  const actions = new ResizeObserver(() => {
    const height = step.querySelector(".actions")?.offsetHeight ?? 0;
    document.documentElement.style.setProperty("--actions", `${height}px`);
  });

  function refresh() {
    drawOrder();
    document.documentElement.classList.toggle("dealt", step.firstElementChild.matches(".step"));
    document.documentElement.classList.toggle("no-tools", !document.getElementById("tools").firstChild);
    actions.disconnect();
    for (const bar of all(step, ".actions")) actions.observe(bar, { box: "border-box" });
    for (const tile of all(document, "label.tile")) tile.classList.toggle("picked", tile.control.checked);
    for (const form of all(step, "[data-form]")) {
      const button = step.querySelector(`button[form="${form.id}"]`);
      if (button) button.disabled = checks[form.dataset.form]?.(form) === false;
    }
  }

  function chooseTab(chosen) {
    for (const tab of chosen.parentElement.children) {
      tab.setAttribute("aria-pressed", tab === chosen);
      for (const part of all(step, `#${tab.dataset.tab}, [form="${tab.dataset.tab}"]`)) part.hidden = tab !== chosen;
    }
  }

  // The order is kept here, since the list is redrawn whenever someone joins.
  function drawOrder() {
    const form = document.querySelector("[data-form=order]");
    if (!form) return;
    form.elements.order.value = order.join(" ");
    for (const box of all(form, "[type=checkbox]")) {
      box.checked = order.includes(box.value);
      box.parentElement.dataset.rank = order.indexOf(box.value) + 1 || "";
    }
  }

  // However late the last tap is made again, it must not land on a button that reveals.
  function dodge() {
    const exposed = () => all(step, "[data-weighty]").find(Taps.reach);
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

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button?.dataset.tab) chooseTab(button);
    if (button?.dataset.add) {
      const total = button.parentElement.querySelector("input");
      total.value = Math.max(0, (Number(total.value) || 0) + Number(button.dataset.add)) || "";
      refresh();
    }
    if (button?.hasAttribute("data-show")) {
      const card = button.nextElementSibling.content.cloneNode(true);
      show.querySelector(".private")?.remove();
      show.prepend(card);
      if (!show.open) show.showModal();
    }
  });

  document.addEventListener("input", ({ target }) => {
    if (target.form?.dataset.form === "order") {
      order = order.filter((id) => id !== target.value).concat(target.checked ? target.value : []);
    }
    refresh();
  });

  document.addEventListener("reset", ({ target }) => {
    if (target.dataset.form !== "order") return;
    order = [];
    refresh();
  });

  document.addEventListener("tab", ({ target }) => chooseTab(target));

  // A rehearsal's pane may be on the join page, which has no socket to hear of its new seat.
  document.getElementById("practice_phone")?.addEventListener("htmx:afterRequest", () => {
    document.querySelector(".practice-phone iframe").src += "";
  });

  // A page that is scrolled to its foot would jump if the deck's figures gave up their room.
  const setup = document.getElementById("setup");
  setup.addEventListener("htmx:afterSwap", () => {
    setup.style.setProperty("--measures", `${document.getElementById("measures").offsetHeight}px`);
  });

  show.addEventListener("hold", () => show.querySelector("[data-after-hold]")?.removeAttribute("disabled"));
  show.addEventListener("htmx:afterSwap", () => show.open || show.showModal());

  // An entry beside the step, such as an election, adds lines to say above where the host tapped.
  const heading = () => `${step.firstElementChild.dataset.step} ${step.querySelector("[data-aloud]")?.textContent}`;
  let shown = heading();
  document.addEventListener("regions", ({ detail: changed }) => {
    const before = shown;
    shown = heading();
    if (shown !== before) scrollTo(0, 0);
    refresh();
    if (changed.includes("step")) dodge();
  });
  refresh();
  dodge();
})();
