// Keeps the page's regions up to date over a socket, and the socket alive.
// Events on the document: "replacing" before a region is redrawn whole, "regions" after a change,
// "present" with whose phones are connected, and "long-away" with whose have not been for a while.
const Live = (() => {
  const HEARTBEAT = 8000;
  const PATIENCE = 4000;
  const LONGEST_WAIT = 3000;
  const away = document.getElementById("away");
  let socket, deadline, retry, warning;
  let failures = 0;
  // Time is counted by the page's own stopwatch, which nobody can set.
  let ahead = away.dataset.now - performance.now();
  let gone = false;

  const emit = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

  const morphing = {
    morphStyle: "innerHTML",
    callbacks: {
      // What the user has opened or typed is theirs.
      beforeAttributeUpdated: (name, node) => name !== "open" && !node.hasAttribute("data-held"),
      beforeNodeMorphed: (node) => !node.hasAttribute?.("data-own"),
    },
  };

  function update(regions) {
    const changed = [];
    for (const [id, html] of Object.entries(regions)) {
      const region = document.getElementById(id);
      const checksum = region.firstChild?.nodeType === Node.COMMENT_NODE && region.firstChild.data;
      if (html.startsWith(`<!--${checksum}-->`)) continue;
      if (region.dataset.region === "replace" || !html) {
        emit("replacing", id);
        const focused = region.contains(document.activeElement);
        region.innerHTML = html;
        if (focused) region.querySelector("[tabindex='-1']")?.focus({ preventScroll: true });
      } else {
        const parsed = document.createElement("template");
        parsed.innerHTML = html;
        const commands = region.querySelectorAll("[hx-post], [hx-get]");
        // This is only for a field, since it would also freeze the label of a button that has the focus.
        const ignoreActiveValue = document.activeElement.matches("input, textarea");
        Idiomorph.morph(region, [...parsed.content.childNodes], { ...morphing, ignoreActiveValue });
        // A button that has become another would otherwise still send its old command.
        for (const reused of commands) if (reused.isConnected) htmx.process(reused);
      }
      window.htmx?.process(region);
      changed.push(id);
    }
    emit("regions", changed);
  }

  function leave(why) {
    const query = why ? `?gone=${why}` : "?gone";
    gone = true;
    document.body.replaceChildren();
    // If this is already the page that we were sent to, do not ask for it in a tight loop.
    setTimeout(() => location.replace(query), location.search === query ? 2000 : 0);
  }

  function hear(event) {
    const frame = JSON.parse(event.data);
    clearTimeout(deadline);
    clearTimeout(warning);
    deadline = warning = null;
    failures = 0;
    away.hidden = true;
    if (frame.now) ahead = frame.now - performance.now();
    if (frame.regions) {
      update(frame.regions);
      document.documentElement.dataset.live = "";
    }
    if (frame.present) emit("present", frame.present);
    if (frame.long_away) emit("long-away", frame.long_away);
    if (frame.gone) leave(frame.why);
    if (frame.refused) {
      gone = true;
      away.textContent = frame.refused;
      away.hidden = false;
    }
  }

  function drop() {
    clearTimeout(deadline);
    clearTimeout(retry);
    deadline = null;
    delete document.documentElement.dataset.live;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    if (socket.readyState === WebSocket.OPEN) socket.close();
    else socket.onopen = (event) => event.target.close();
    socket = null;
  }

  function lose() {
    drop();
    if (gone) return;
    // A blink of the network is not worth lighting a phone for.
    warning ??= setTimeout(() => (away.hidden = false), 1000);
    retry = setTimeout(connect, Math.min(250 * 2 ** failures++, LONGEST_WAIT) * (1 + Math.random() / 2));
  }

  function connect() {
    drop();
    if (gone) return;
    const origin = location.origin.replace("http", "ws");
    socket = new WebSocket(`${origin}${away.dataset.socket}?language=${document.documentElement.lang}`);
    socket.onmessage = hear;
    socket.onclose = lose;
    deadline = setTimeout(lose, 2 * PATIENCE);
  }

  // A locked phone's socket can die without a word, so ask it for one.
  function check(patience = PATIENCE) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send("ping");
    deadline ??= setTimeout(lose, patience);
  }

  function wake() {
    if (document.hidden) return;
    failures = 0;
    if (socket) check(1500);
    else connect();
  }

  setInterval(check, HEARTBEAT);
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", wake);
  addEventListener("online", wake);
  addEventListener("offline", () => check(1500));
  addEventListener("pagehide", drop);
  addEventListener("DOMContentLoaded", connect);

  return { check, now: () => performance.now() + ahead };
})();
