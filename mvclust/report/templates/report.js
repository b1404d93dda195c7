"use strict";

// Rows are sorted within their section. Those without a figure come last in either direction.
function sortBy(heading) {
  const table = heading.closest("table");
  const column = Number(heading.dataset.column);
  const before = heading.getAttribute("aria-sort");
  const descending = before ? before === "ascending" : column > 0;
  table.querySelectorAll("th[aria-sort]").forEach((th) => th.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
  const sign = descending ? -1 : 1;
  const value = (row) => parseFloat(row.cells[column].dataset.value);
  const byName = (a, b) => sign * a.cells[0].textContent.localeCompare(b.cells[0].textContent);
  const byValue = (a, b) => isNaN(value(a)) - isNaN(value(b)) || sign * (value(a) - value(b)) || 0;
  for (const body of table.tBodies) {
    body.append(...[...body.querySelectorAll("tr:not(.section)")].sort(column ? byValue : byName));
  }
}

async function copy(box) {
  const text = box.querySelector("textarea");
  const status = box.querySelector("[role=status]");
  try {
    await navigator.clipboard.writeText(text.value);
    status.textContent = "Copied";
  } catch {
    text.hidden = false;
    text.select();
    status.textContent = "The browser refused; copy the selected text";
  }
}

for (const heading of document.querySelectorAll("th[data-column]")) {
  heading.tabIndex = 0;
  heading.addEventListener("click", () => sortBy(heading));
  heading.addEventListener("keydown", (event) => event.key === "Enter" && sortBy(heading));
}
for (const box of document.querySelectorAll(".copy")) {
  box.querySelector("button").addEventListener("click", () => copy(box));
}
