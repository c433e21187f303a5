// Chromium 83 ignores the gap of a flex box, so there each item gets it as a margin. gate.js loads this.
(() => {
  function space() {
    for (const item of document.querySelectorAll("[data-spaced]")) item.style.margin = "";
    for (const box of document.querySelectorAll("body, body :not(path):not(use):not(g)")) {
      const { display, flexDirection, flexWrap, rowGap, columnGap } = getComputedStyle(box);
      if (!display.endsWith("flex") || rowGap === "normal") continue;
      const items = [...box.children].filter((item) => item.getClientRects().length);
      for (const item of items) {
        const last = item === items[items.length - 1] && !item.nextSibling?.data?.trim();
        item.toggleAttribute("data-spaced", true);
        if (flexDirection === "row" && !last) item.style.marginRight = columnGap;
        if (flexDirection === "row" ? flexWrap === "wrap" : !last) item.style.marginBottom = rowGap;
      }
    }
  }

  // It comes before fit.js, which measures the result.
  addEventListener("regions", space, true);
  addEventListener("load", space, true);
  document.addEventListener("load", space, true);
  if (document.body) space();
})();
