// As much of <dialog> as these pages use, for iOS before 15.4.
if (!document.createElement("dialog").showModal) {
  const shown = [];
  document.documentElement.classList.add("no-dialogs");
  Object.defineProperty(HTMLElement.prototype, "open", { get() { return this.hasAttribute("open"); } });
  Object.assign(HTMLElement.prototype, {
    showModal() {
      shown.push(this);
      this.setAttribute("role", "dialog");
      this.setAttribute("aria-modal", "true");
      this.setAttribute("open", "");
      this.querySelector("button")?.focus();
    },
    close() {
      if (!this.open) return;
      this.removeAttribute("open");
      this.dispatchEvent(new Event("close"));
    },
  });
  // Nothing behind a sheet can be touched, and a tap there closes it.
  for (const name of ["pointerdown", "click", "keydown"]) {
    document.addEventListener(name, (event) => {
      const top = shown.filter((each) => each.open && each.isConnected).pop();
      if (!top || (name === "keydown" ? event.key !== "Escape" : top.contains(event.target))) return;
      event.stopImmediatePropagation();
      if (name === "pointerdown") return;
      event.preventDefault();
      top.close();
    }, true);
  }
}
