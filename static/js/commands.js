// Commands are htmx posts. This says what became of each, and sends again those that got no answer.
(() => {
  const ATTEMPTS = 5;
  const notice = document.getElementById("notice");
  const token = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1];
  // A gateway's errors and 503 may pass by themselves. A full disk, 507, will not.
  const isFinal = (status) => status && (status < 502 || status === 507);
  let hiding;

  function say(text) {
    clearTimeout(hiding);
    // Outside an open dialog, the notice would be under its backdrop.
    ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(notice.closest(".toasts"));
    notice.textContent = text;
    notice.hidden = !text;
    hiding = setTimeout(() => (notice.hidden = true), 7000);
  }

  function report(source, status, type, text) {
    if (status === 204 || type?.startsWith("text/html") && status === 200) say("");
    else if (!source.hasAttribute("data-quiet")) say(type?.startsWith("text/plain") ? text : notice.dataset.failed);
    Live.check();
  }

  // A command quotes what it answers, or sets a value outright, so one sent twice counts once.
  async function sendAgain(source, path, fields) {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      say(notice.dataset.retrying);
      await new Promise((resume) => setTimeout(resume, 500 * attempt));
      const headers = { "X-CSRFToken": token() };
      const request = new AbortController();
      setTimeout(() => request.abort(), 8000);
      const response = await fetch(path, { method: "POST", body: fields, headers, signal: request.signal }).catch(() => null);
      if (isFinal(response?.status)) {
        return report(source, response.status, response.headers.get("Content-Type"), await response.text());
      }
    }
    say(notice.dataset.unsure);
  }

  document.addEventListener("htmx:configRequest", (event) => {
    event.detail.headers["X-CSRFToken"] = token();
  });

  document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig, elt, target } }) => {
    // Nobody asked for it, so it neither says nor unsays anything.
    if (elt.hasAttribute("data-background")) return;
    // It listens on the request itself, since the push may remove the button before the answer comes.
    xhr.addEventListener("loadend", () => {
      const { verb, path, formData } = requestConfig;
      if (isFinal(xhr.status)) report(elt, xhr.status, xhr.getResponseHeader("Content-Type"), xhr.responseText);
      else if (verb === "post" && !target.hasAttribute("data-fetched")) sendAgain(elt, path, new URLSearchParams(formData));
      else say(notice.dataset.unsure);
    });
  });

  document.addEventListener("notice", ({ detail }) => say(detail));
  document.addEventListener("close", () => document.body.append(notice.closest(".toasts")), true);
})();
