// What the host has half entered outlasts a redrawing of the same step, and comes back for a recount.
(() => {
  const step = document.getElementById("step");
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const name = () => step.firstElementChild.dataset.step;
  // Totals do not say whose hands they hold, so they are void once a voter has gone.
  const key = (form) => `${form.id}/${form.querySelector("[data-voters]")?.dataset.voters}`;
  let draft, counted, sending;

  function note() {
    return {
      step: name(),
      forms: new Map(all(step, "form[id]").map((form) => [key(form), [...new FormData(form)]])),
      tabs: all(step, "[data-tab][aria-pressed=true]").map((tab) => tab.dataset.tab),
      folds: all(step, "details[data-step][open]").map((fold) => fold.dataset.step),
    };
  }

  function fill(form, [field, value]) {
    for (const control of all(form, `[name="${field}"]:enabled:not([type=hidden])`)) {
      if (control.options) {
        if (control.value || ![...control.options].some((option) => option.value === value)) continue;
        control.value = value;
        return;
      }
      if (control.type === "text") control.value = value;
      else if (control.value === value) control.checked = true;
    }
  }

  function restore({ forms, tabs, folds }) {
    for (const form of all(step, "form[id]")) forms.get(key(form))?.forEach((entry) => fill(form, entry));
    for (const tab of tabs) step.querySelector(`[data-tab="${tab}"]`)?.dispatchEvent(new Event("tab", { bubbles: true }));
    for (const fold of folds) step.querySelector(`details[data-step="${fold}"]`)?.toggleAttribute("open", true);
  }

  document.addEventListener("htmx:beforeSend", ({ detail: { elt } }) => {
    if (!step.contains(elt)) return;
    sending = elt;
    if (elt.dataset.form) counted = note();
  });

  document.addEventListener("replacing", ({ detail }) => {
    if (detail !== "step") return;
    draft = sending?.dataset.verb === "recount" ? counted : note();
    if (sending?.dataset.form) {
      draft.forms.delete(key(sending));
      draft.folds = [];
    }
    sending = null;
  });

  document.addEventListener("regions", () => {
    if (draft?.step === name()) restore(draft);
    draft = null;
  });
})();
