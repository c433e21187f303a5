// The lobby: a first screen that needs no scrolling, the seating order, and the deck.
(() => {
  const FEWEST_PIXELS = 72;
  const [seating, setup, dock] = ["order", "setup", "tools"].map((id) => document.getElementById(id));
  const boxes = () => [...seating.querySelectorAll("[type=checkbox]")];
  // The order is kept here, since the list is redrawn whenever someone joins.
  let order = [];

  function drawOrder() {
    const form = seating.querySelector("form");
    if (!form) return;
    form.elements.order.value = order.join(" ");
    for (const box of boxes()) {
      box.checked = order.includes(box.value);
      box.parentElement.dataset.rank = order.indexOf(box.value) + 1 || "";
      box.parentElement.classList.toggle("picked", box.checked);
    }
  }

  // The names take the room that the code, the deck and the dock leave.
  function fitNames() {
    const names = document.getElementById("here");
    if (!names) return;
    names.style.cssText = "";
    const spare = dock.offsetTop - (document.getElementById("open-game").getBoundingClientRect().bottom + scrollY) - 6;
    if (spare < 0) names.style.maxHeight = `${Math.max(FEWEST_PIXELS, names.offsetHeight + spare)}px`;
    Circle.shrink([names], 0.68);
  }

  seating.addEventListener("input", ({ target }) => {
    order = order.filter((id) => id !== target.value).concat(target.checked ? target.value : []);
    drawOrder();
    if (boxes().every((box) => box.checked)) htmx.trigger(target.form, "submit");
  });

  seating.addEventListener("reset", () => {
    order = [];
    drawOrder();
  });

  // A sheet that is scrolled to its foot would jump if the deck's figures gave up their room.
  function keepRoom() {
    const measures = document.getElementById("measures");
    if (measures?.offsetHeight) setup.style.setProperty("--measures", `${measures.getBoundingClientRect().height}px`);
  }
  // An observer that resizes what it observes must wait for the next frame.
  new ResizeObserver(() => requestAnimationFrame(keepRoom)).observe(setup);

  document.addEventListener("regions", () => {
    drawOrder();
    fitNames();
    if (!setup.firstChild) for (const sheet of document.querySelectorAll("[data-in-lobby]")) sheet.close();
  });
  new ResizeObserver(() => {
    document.body.style.setProperty("--dock", `${dock.offsetHeight}px`);
    fitNames();
  }).observe(dock);
  addEventListener("resize", fitNames);
})();
