// Drops the second tap of a double tap, whatever has come under the finger since the first:
// another step, what a sheet was covering, or a new page. A tally's buttons have data-repeats.
const Taps = (() => {
  const DOUBLE_TAP = 1100;
  const WOBBLE = 24;
  const CONTROLS = "a, button, summary, [type=submit], [type=checkbox], [type=radio]";
  const time = (event) => performance.timeOrigin + event.timeStamp;
  let last, dropping;
  // A browser that refuses cookies refuses storage too.
  try { last = JSON.parse(sessionStorage.tap); } catch {}

  const covers = ({ left, top, right, bottom }, { x, y }, margin = 0) =>
    x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;

  const repeats = (event, point) => last && Math.abs(time(event) - last.time) < DOUBLE_TAP &&
    (covers(last.box, point) || Math.hypot(point.x - last.x, point.y - last.y) < WOBBLE);

  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("pointerdown", (event) => (dropping = repeats(event, event)) && drop(event), true);
  addEventListener("mousedown", (event) => dropping && drop(event), true);
  addEventListener("click", (event) => {
    const control = event.target.closest(CONTROLS);
    const box = (control ?? event.target).getBoundingClientRect();
    // A key or a screen reader clicks at no point.
    const { x, y } = event.detail ? event : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const repeated = event.detail ? dropping : repeats(event, { x, y });
    dropping = false;
    if (repeated) return drop(event);
    if (!control) return;
    last = control.matches("[data-repeats], [data-hold]:not([data-latch])") ? null : { x, y, box, time: time(event) };
    try { sessionStorage.tap = JSON.stringify(last); } catch {}
  }, true);

  // Whether the last tap, made again, could land on this element.
  return { reach: (element) => last && covers(element.getBoundingClientRect(), last, WOBBLE), WOBBLE };
})();
