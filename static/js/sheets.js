// Opens and closes dialogs. What one has fetched is a secret, and goes when it closes.
(() => {
  let sky = document.getElementById("weather").dataset.sky;

  document.addEventListener("click", ({ target }) => {
    const opener = target.closest("[data-open]");
    if (opener) document.getElementById(opener.dataset.open).showModal();
    else if (target.closest("[data-close]")) target.closest("dialog").close();
  });

  document.addEventListener("pointerdown", ({ target, clientY }) => {
    if (target.matches("dialog.sheet") && clientY < target.getBoundingClientRect().top) target.close();
  });

  document.addEventListener("close", ({ target }) => {
    if (target.open) return;
    for (const fetched of [target, ...target.querySelectorAll("[data-fetched]")]) {
      if (fetched.hasAttribute("data-fetched")) fetched.querySelector(":scope > div:not(.toasts)")?.remove();
    }
  }, true);

  // The push may replace the button before the answer comes, so note now what is to be closed.
  document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
    if (!elt.hasAttribute("data-then-close")) return;
    const [fold, sheet] = [elt.closest("details"), elt.closest("dialog")];
    xhr.addEventListener("load", () => {
      if (xhr.status >= 300) return;
      if (elt.dataset.thenClose === "emptied") elt.reset();
      if (fold) fold.open = false;
      // A row of a list folds, and leaves the list open.
      if (!fold?.closest(".roll")) sheet?.close();
    });
  });

  const asking = () => document.querySelector("form[id^=survey-]")?.id;
  let question = asking();
  document.addEventListener("regions", () => {
    // A new question must not wait out of sight, or under the rules.
    if (asking() && asking() !== question) {
      scrollTo(0, 0);
      document.getElementById("book").close();
    }
    question = asking();
    const before = sky;
    sky = document.getElementById("weather").dataset.sky;
    if (sky === "night" && before !== sky) {
      for (const sheet of document.querySelectorAll("[data-shut-at-night]")) sheet.close();
    }
  });
})();
