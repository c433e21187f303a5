// Who is here, on the console: whose phone is away, whom the deal warns of, and the regulars to seat.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  let present = null;
  let longAway = [];

  function refresh() {
    const isAway = (person) => present !== null && !present.includes(Number(person));
    for (const row of all("[data-person]")) row.toggleAttribute("data-away", isAway(row.dataset.person));
    const warning = document.getElementById("missing");
    if (!warning) return;
    for (const field of all("#long-away input")) {
      const missing = isAway(field.value) && longAway.includes(Number(field.value));
      field.disabled = field.parentElement.hidden = !missing;
    }
    document.getElementById("long-away").hidden = !all("#long-away :enabled").length;
    warning.hidden = !warning.querySelector("[name=person]:enabled");
  }

  const listRegulars = () => htmx.trigger("#search", "look");

  document.addEventListener("present", ({ detail }) => {
    present = detail;
    refresh();
  });

  document.addEventListener("long_away", ({ detail }) => {
    longAway = detail;
    refresh();
  });

  document.addEventListener("regions", ({ detail: changed }) => {
    refresh();
    if (changed.includes("players") && document.getElementById("seating").open) listRegulars();
  });

  document.addEventListener("click", ({ target }) => target.closest("#seat-regulars") && listRegulars());
})();
