// The recorded voice: a host's lines or, with no host, each new announcement in turn. See docs/narrator.md.

// In seconds.
const BETWEEN_SENTENCES = 0.3;
const BETWEEN_ANNOUNCEMENTS = 0.5;
const ROOMS_ANSWER = 1.2;
const LONGEST_FETCH = 8;
const LONGEST_DELAY = 20; // of news that has left the stage
const GLANCE = 0.1;

const PAUSE = "-";
const wait = (seconds) => new Promise((resume) => setTimeout(resume, 1000 * seconds));
const listed = () => [...document.querySelectorAll("#announcements template")].map(({ dataset }) => ({ ...dataset }));

export class Narrator {
  /** `sound` is sound.js, and `folder` the address of this language's clips. */
  constructor(sound, folder) {
    this.sound = sound;
    this.folder = folder;
    // The first is being said.
    this.queue = [];
    this.known = null;
  }

  /** Says the clips that this text names. */
  tell(clips) {
    this.add({ clips });
  }

  /** Call it after each change of the page. What was there at the first call is never said. */
  follow() {
    const all = listed();
    let fresh = this.known ? all.filter(({ key }) => !this.known.has(key)) : [];
    this.known = new Set([...(this.known ?? []), ...all.map(({ key }) => key)]);
    // What a sleeping device missed is stale, but for what the table is to do now.
    if (Live.wasAway()) fresh = fresh.filter(({ kind }) => kind === "call");
    for (const announcement of fresh) if (announcement.clips) this.add(announcement);
  }

  /** Falls silent at once, until `tell` or `follow` is called again. */
  stop() {
    this.queue = [];
    this.known = null;
    Stage.held.clear();
    this.sound.hush();
  }

  add({ key, kind, clips }) {
    this.queue.push({ key, kind, names: clips.split(" ").filter(Boolean), addedAt: performance.now() });
    Stage.held.add(key);
    if (this.queue.length === 1) this.run(this.queue);
  }

  async run(queue) {
    while (queue.length && queue === this.queue) {
      await this.say(queue[0]);
      Stage.held.delete(queue.shift().key);
    }
    if (queue === this.queue) this.sound.hush();
  }

  isWanted(item) {
    const place = this.queue.indexOf(item);
    if (place < 0 || !item.key) return place >= 0;
    const isListed = listed().some(({ key }) => key === item.key);
    if (item.kind === "call") return isListed && !this.queue.slice(place + 1).some(({ kind }) => kind === "call");
    return isListed || performance.now() - item.addedAt < 1000 * LONGEST_DELAY;
  }

  /** Whether the stage still plays one that has been said. Nothing may tell how an eruption ends. */
  isEarly({ key }) {
    if (!key) return false;
    const shown = document.querySelector("#spotlight > :not([data-pace=still])");
    return document.documentElement.hasAttribute("data-erupting") || (shown && !Stage.held.has(shown.dataset.key));
  }

  async say(item) {
    // The rest of this change of the page may make it stale.
    await wait(0);
    if (!this.isWanted(item) || !this.sound.isRunning()) return;
    while (this.isEarly(item) && this.isWanted(item)) await wait(GLANCE);
    const clips = item.names.map((name) => (name === PAUSE ? PAUSE : this.fetch(name)));
    for (const coming of clips) {
      const clip = await coming;
      if (!this.isWanted(item)) return;
      if (clip && clip !== PAUSE) await this.sound.recite(clip);
      await wait(clip === PAUSE ? ROOMS_ANSWER : BETWEEN_SENTENCES);
    }
    await wait(BETWEEN_ANNOUNCEMENTS - BETWEEN_SENTENCES);
  }

  /** Nothing, for a clip that does not come: its words are on the screens. */
  fetch(name) {
    const clip = fetch(`${this.folder}${name}.mp3`).then((response) => response.arrayBuffer()).then(this.sound.decode);
    return Promise.race([clip.catch(() => null), wait(LONGEST_FETCH)]);
  }
}
