// Keeps the screen on: by Wake Lock where there is one, else by a silent video, which may need a tap.
(() => {
  const asking = document.getElementById("awake");
  const { webm, mp4 } = asking.dataset;
  const root = document.documentElement;
  // WebKit lets the screen sleep during a video that is muted, has no audio track, or has `loop` set.
  const video = Object.assign(document.createElement("video"), { playsInline: true });
  // Chromium asks only that it be playing, and at speed 0 that costs nothing. A TV has a player of its own.
  if (/Chrome\//.test(navigator.userAgent) && !/TV|Web0S/i.test(navigator.userAgent)) video.defaultPlaybackRate = 0;
  let lock;

  async function holdLock() {
    if (!lock || lock.released) lock = await navigator.wakeLock.request("screen");
  }

  async function playVideo() {
    if (!video.src) video.src = video.canPlayType("video/mp4; codecs=avc1.42E00A,mp4a.40.2") ? mp4 : webm;
    if (video.paused) await video.play();
  }

  async function stayAwake() {
    if (document.hidden) return;
    // Any other failure is one that a tap would not mend.
    const needsTap = await holdLock().catch(playVideo).then(() => false, ({ name }) => name === "NotAllowedError");
    // If it were gone by morning, a neighbour would know who had touched their phone in the night.
    if (needsTap || !root.matches(".phone.night")) asking.hidden = !needsTap;
  }

  // The screen may sleep in the instant between the end and the replay, so the end is kept away.
  video.ontimeupdate = () => video.currentTime > 1 && (video.currentTime = 0);
  video.onended = stayAwake;
  for (const name of ["visibilitychange", "pointerup", "click", "keyup"]) document.addEventListener(name, stayAwake);
  stayAwake();
})();
