// On the one device that has the table's sound, plays what the screen shows. A phone loads this only once it has it.
(() => {
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const { tag, ...parts } = byId("unmute").dataset;
  const chosen = () => tag !== "" && byId("speaker")?.dataset.tag === tag;
  const narrated = () => byId("speaker")?.hasAttribute("data-narrated") ?? false;
  const situation = () => {
    const weather = byId("weather").dataset;
    const timeUp = document.querySelector("[data-moment=time_up]") !== null;
    return { ...weather, night: "night" in weather, timeUp };
  };
  const readsAloud = () => !narrated() && byId("reading")?.getAttribute("aria-pressed") === "true";
  const prefersRecorded = () => byId("voices") !== null && localStorage.voice === "recorded";
  let sound, narrator, before;

  // A phone has the button only while it has the sound.
  const offerTap = (needed) => byId("unmute")?.toggleAttribute("hidden", !needed);

  async function unlock() {
    if (sound && chosen()) offerTap(!(await sound.unlock()));
  }

  async function load() {
    if (!sound) sound = await import(parts.sounds);
    if (narrator || !(narrated() || prefersRecorded())) return;
    const { Narrator } = await import(parts.narrator);
    if (!narrator) narrator = new Narrator(sound, `${parts.recordings}${root.lang}/`);
  }

  // Only these elements are ever read, and no secret line is one.
  function speak() {
    const lines = [...document.querySelectorAll("#step .pane:not([hidden]) [data-aloud]")];
    const clips = lines.map((line) => line.parentElement.dataset.clips);
    narrator?.stop();
    if (!narrator || !prefersRecorded() || !clips.every(Boolean)) return sound.speak(lines.map((line) => line.textContent), root.lang);
    narrator.tell(clips.join(" "));
    return true;
  }

  function showVoice() {
    for (const button of document.querySelectorAll("[data-voice]")) {
      button.setAttribute("aria-pressed", (button.dataset.voice === "recorded") === prefersRecorded());
    }
  }

  async function follow({ detail: changed = [] }) {
    const [was, now] = [before, (before = situation())];
    root.toggleAttribute("data-speaker", chosen());
    root.toggleAttribute("data-narrated", narrated());
    showVoice();
    if (!chosen()) {
      offerTap(false);
      narrator?.stop();
      return sound?.silence();
    }
    await load();
    if (narrated()) narrator.follow();
    if (changed.includes("sound") || !was) {
      offerTap(true);
      if (navigator.userActivation?.hasBeenActive) await unlock();
    }
    sound.ambience(before.night ? before.rules : null);
    if (was?.night && !now.night) sound.play("dawn");
    if (was && !was.timeUp && now.timeUp) sound.play("time_up");
  }

  document.addEventListener("regions", follow);
  // By day, and at dawn, the host reads the news before the room hears it.
  document.addEventListener("pane", ({ detail: isNew }) => {
    if (isNew && sound && chosen() && situation().sky === "night" && readsAloud()) speak();
  });
  // A device that has slept may need a tap again.
  document.addEventListener("sound-state", ({ detail: running }) => offerTap(!running && chosen()));
  document.addEventListener("visibilitychange", () => document.hidden || byId("unmute")?.hidden || unlock());
  document.addEventListener("cue", ({ detail }) => chosen() && sound?.play(detail.name, detail.elapsed));
  document.addEventListener("click", ({ target }) => {
    unlock();
    const button = target.closest("button");
    if (button?.id === "reading") button.setAttribute("aria-pressed", !readsAloud());
    if (button?.dataset.voice) {
      localStorage.voice = button.dataset.voice;
      follow({});
    }
    if (button?.hasAttribute("data-speak") && !speak()) {
      document.dispatchEvent(new CustomEvent("notice", { detail: button.dataset.voiceless }));
    }
  });
  follow({});
})();
