// Sends a backup in pieces, each far below the server's limit for one request.
(() => {
  const PIECE = 2 * 1024 * 1024;
  const form = document.getElementById("upload");
  if (!form) return;
  const [button, progress, failure] = ["button", "progress", "[role=alert]"].map((part) => form.querySelector(part));

  async function send(file) {
    // The Back button may bring up a form whose token is spent.
    const token = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
    for (let offset = 0; ; offset += PIECE) {
      progress.value = offset / (file.size || 1);
      const body = new FormData(form);
      body.set("token", token);
      body.set("file", file.slice(offset, offset + PIECE), file.name);
      body.set("size", file.size);
      body.set("offset", offset);
      const answer = await fetch(form.action, { method: "POST", body });
      if (!answer.ok || (answer.status === 204 && offset + PIECE >= file.size)) throw new Error(answer.status);
      // A redirect leads to the sign-in page, and so will this page.
      if (answer.status !== 204) return location.assign(answer.redirected ? location.pathname : await answer.text());
    }
  }

  function show(state) {
    button.disabled = state === "sending";
    progress.hidden = state !== "sending";
    failure.hidden = state !== "failed";
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    show("sending");
    send(form.elements.file.files[0]).catch(() => show("failed"));
  });
  addEventListener("pageshow", (event) => event.persisted && show("ready"));
})();
