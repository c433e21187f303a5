// Nobody scrolls a TV, so its type shrinks until everything fits.
(() => {
  const SMALLEST = 0.45;
  const root = document.documentElement;
  const wide = matchMedia("(min-width: 50.01rem)");

  function fit() {
    root.classList.toggle("telling", document.querySelector(".slide:not([data-slide=winners])") !== null);
    for (let scale = 1; scale >= SMALLEST; scale -= 0.05) {
      root.style.setProperty("--fit", scale);
      if (!wide.matches || root.scrollHeight <= innerHeight + 1) return;
    }
  }

  document.addEventListener("regions", fit);
  // The display font and the reveal's styles come later than the regions.
  document.addEventListener("load", fit, true);
  // Safari never fires loadingdone.
  document.fonts.load("1em Display").then(fit, fit);
  addEventListener("resize", fit);
})();
