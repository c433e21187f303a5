// The editors' pages work without this file. It adds what follows the typing.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  document.querySelectorAll("[data-limit]").forEach(countCharacters);
  document.querySelectorAll(".quiz-preview").forEach(followForm);
  document.querySelectorAll("[data-max-bytes]").forEach(refuseLargeFiles);
});

function countCharacters(field) {
  const counter = document.createElement("span");
  field.after(counter);
  const update = () => {
    // It counts as the server does: composed characters, without stray spaces.
    const length = [...field.value.normalize().trim().replace(/[ \t\r\n]+/g, " ")].length;
    counter.textContent = `${length}/${field.dataset.limit}`;
    counter.className = length > Number(field.dataset.limit) ? "quiz-count over" : "quiz-count";
  };
  field.addEventListener("input", update);
  update();
}

function followForm(preview) {
  const form = preview.closest("form");
  const theme = form.elements.theme;
  if (!theme) return; // The account may look but not edit.
  const update = () => {
    const parts = [...preview.querySelectorAll("[data-part]")];
    for (const part of parts) {
      const field = form.elements[`${part.dataset.part}_${preview.dataset.language}`];
      part.textContent = field.value.trim();
    }
    preview.querySelector(".theme").textContent = theme.value && theme.selectedOptions[0].text;
    preview.querySelector(".absent").hidden = parts.some((part) => part.textContent);
  };
  form.addEventListener("input", update);
  update();
}

function refuseLargeFiles(field) {
  field.addEventListener("change", () => {
    const tooLarge = field.files[0]?.size > Number(field.dataset.maxBytes);
    field.setCustomValidity(tooLarge ? field.dataset.tooLarge : "");
    if (tooLarge) field.reportValidity();
  });
}
