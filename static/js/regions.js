// Puts the server's HTML into the page's regions.
// Events on the document: "replacing" before a region is redrawn whole, and "regions" after a change.
const Regions = (() => {
  const emit = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
  const checksumOf = (html) => html.slice("<!--".length, html.indexOf("-->"));
  const checksums = {};
  for (const { id, firstChild } of document.querySelectorAll("[data-region]")) checksums[id] = firstChild?.data ?? "";

  const morphing = {
    morphStyle: "innerHTML",
    callbacks: {
      // What the user has opened or typed is theirs.
      beforeAttributeUpdated: (name, node) => name !== "open" && !node.hasAttribute("data-held"),
      beforeNodeMorphed: (node) => !node.hasAttribute?.("data-own"),
    },
  };

  function draw(region, html) {
    if (region.dataset.region === "replace" || !html) {
      emit("replacing", region.id);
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
    htmx.process(region);
  }

  function update(regions) {
    const changed = Object.keys(regions).filter((id) => checksums[id] !== checksumOf(regions[id]));
    for (const id of changed) {
      checksums[id] = checksumOf(regions[id]);
      draw(document.getElementById(id), regions[id]);
    }
    emit("regions", changed);
  }

  return { checksums, emit, update };
})();
