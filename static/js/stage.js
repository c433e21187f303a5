// Plays each new announcement once, on the room's screen or, with none, on the phones. Nothing waits for it.
// Events on the document: "announcing" with the kind of the one that starts.
const Stage = (() => {
  const SECONDS = { nightfall: 6, death: 5.5, countdown: 8, count: 6, rumble: 3, effect: 7 };
  const USUAL = 4;
  const HURRIED = 1.6;
  const MOST_HEARD = 30;
  const root = document.documentElement;
  const [list, spotlight, heard] = ["announcements", "spotlight", "heard"].map((id) => document.getElementById(id));
  // The keys of those that the narrator has yet to finish saying on this device.
  const held = new Set();
  if (!spotlight) return { plays: () => false, held };
  const phone = root.matches(".phone");
  const listed = () => [...list.querySelectorAll("template")];
  const current = (key) => held.has(key) || listed().some((each) => each.dataset.key === key);
  const timeOf = () => Number(list.firstElementChild?.dataset.time);
  const known = new Set(listed().map((each) => each.dataset.key));
  const queue = [];
  let time = timeOf();
  let screens = 0;
  let playing, timer, dismissed;

  // A phone that is being asked something has better to do.
  const plays = () => !phone || !(screens || document.querySelector("#asked form"));

  function draw(into, template, pace) {
    const frame = document.createElement("div");
    Object.assign(frame.dataset, { key: template.dataset.key, kind: template.dataset.kind, pace });
    frame.append(template.content.cloneNode(true));
    into.append(frame);
    const height = () => frame.lastElementChild.offsetTop + frame.lastElementChild.offsetHeight;
    const room = frame.clientHeight - parseFloat(getComputedStyle(frame).paddingBottom);
    for (let size = 94; size > 40 && height() > room; size -= 6) frame.style.fontSize = `${size}%`;
  }

  function show(template, pace) {
    spotlight.textContent = "";
    root.toggleAttribute("data-announcing", Boolean(template));
    if (template) draw(spotlight, template, pace);
  }

  function say(template) {
    const words = [...template.content.querySelectorAll("[data-heard]")].map((part) => part.textContent.trim());
    if (words.length) heard.append(Object.assign(document.createElement("p"), { textContent: words.join(" ") }));
    if (heard.children.length > MOST_HEARD) heard.firstChild.remove();
  }

  function endIn(seconds) {
    clearTimeout(timer);
    playing.endsAt = performance.now() + 1000 * seconds;
    timer = setTimeout(() => (held.has(playing.key) ? endIn(0.1) : next()), 1000 * seconds);
  }

  function next() {
    clearTimeout(timer);
    playing = null;
    // The eruption is played by the landscape, and nothing may tell how it ends.
    if (root.hasAttribute("data-erupting")) return show(null);
    while (queue.length) {
      const { template, hurried } = queue.shift();
      const { key } = template.dataset;
      if (!current(key)) continue;
      say(template);
      // A phone has each call on its page, where it dazzles nobody at night.
      if (!template.dataset.kind || !plays() || (phone && template.dataset.kind === "call")) continue;
      playing = { key };
      show(template, hurried ? "hurried" : "full");
      Regions.emit("announcing", template.dataset.kind);
      return endIn(hurried ? HURRIED : SECONDS[template.dataset.kind] ?? USUAL);
    }
    const standing = plays() && listed().find((each) => "stands" in each.dataset && each.dataset.key !== dismissed);
    if (!standing || standing.dataset.key !== spotlight.firstChild?.dataset.key) show(standing, "still");
  }

  // A phone fetches the sound's script only when it has the sound.
  function loadSpeaker() {
    const script = document.querySelector("[data-script]")?.dataset.script;
    if (script) import(script);
  }

  document.addEventListener("regions", ({ detail: changed }) => {
    loadSpeaker();
    if (!["announcements", "heading", "asked"].some((id) => changed.includes(id))) return;
    // What a sleeping phone missed is stale, and an undo brings back what was played.
    const stale = document.hidden || Live.wasAway() || timeOf() < time;
    const erupts = listed().some(({ dataset }) => dataset.kind === "eruption" && !known.has(dataset.key));
    // What night, an eruption or the end has cut short is still heard.
    if (erupts || !(timeOf() <= time || held.size)) for (const { template } of queue.splice(0)) say(template);
    time = timeOf();
    // A name may be erased between two games, and must not stay here.
    if (!list.firstChild) heard.textContent = "";
    // The host has moved on, so the stage catches up.
    for (const waiting of queue) waiting.hurried = true;
    for (const template of listed()) {
      if (!stale && !known.has(template.dataset.key)) queue.push({ template });
      known.add(template.dataset.key);
    }
    if (!playing || !current(playing.key) || !plays() || root.hasAttribute("data-erupting")) next();
    else endIn(Math.min(HURRIED, (playing.endsAt - performance.now()) / 1000));
  });

  document.addEventListener("erupted", next);
  document.addEventListener("screens", ({ detail }) => {
    [screens] = detail;
    if (!playing) next();
  });

  // A player can always get their own phone back.
  function skip() {
    if (!phone || !spotlight.firstChild) return;
    dismissed = spotlight.firstChild.dataset.key;
    next();
  }
  spotlight.addEventListener("click", skip);
  document.addEventListener("keydown", skip);

  loadSpeaker();
  next();
  return { draw, plays, held };
})();
