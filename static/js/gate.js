// No page may look alive and not be. Every browser must be able to run this, so it is written in ES5.
(function () {
  var root = document.documentElement;
  var script = document.getElementById("gate");
  var notice = script.getAttribute("data-notice");
  var broken;

  function has(property, value) {
    return !!window.CSS && !!CSS.supports && CSS.supports(property, value);
  }

  // These came with Safari 15, Firefox 89 and Chromium 88; and with Chromium 83. A TV seldom says what it is.
  var recent = has("aspect-ratio", "1");
  var oldTv = !recent && has("contain-intrinsic-size", "1px");
  var chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
  var forTv = /for=screen/.test(notice);
  if (forTv ? !recent && !oldTv : !recent || (chrome && chrome[1] < 94)) {
    root.style.display = "none";
    return location.replace(notice);
  }
  if (oldTv) document.head.appendChild(document.createElement("script")).src = script.getAttribute("data-gaps");

  function reloadOnceThere() {
    var away = document.getElementById("away");
    // A plain page works without them.
    if (!away) return;
    away.hidden = false;
    fetch("/healthz").then(function () { location.reload(); }, function () { setTimeout(reloadOnceThere, 1000); });
  }

  // On a bad network, a page can come without its scripts or its styles.
  addEventListener("error", function (event) {
    var file = event.target;
    if (broken || !(file.tagName === "SCRIPT" || file.rel === "stylesheet")) return;
    broken = setTimeout(reloadOnceThere, 2000);
  }, true);
  setTimeout(function () {
    var away = document.getElementById("away");
    if (away && typeof Live === "undefined") away.hidden = false;
  }, 5000);
  addEventListener("load", function () {
    if (!broken && document.getElementById("away") && typeof Live === "undefined") location.replace(notice);
  });
})();
