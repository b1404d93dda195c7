const form = document.querySelector("form");
const plot = document.querySelector("svg");
const parts = [...document.querySelectorAll("section")].map((section) => {
  const rows = JSON.parse(section.dataset.rows);
  rows.forEach((row) => (row.lines = []));
  for (const table of section.querySelectorAll("table")) {
    table.querySelectorAll("tbody tr:not(.section)").forEach((tr, i) => rows[i].lines.push(tr));
  }
  return { section, rows, keys: JSON.parse(section.dataset.keys) };
});

// Offer these values in a menu. It keeps its choice if that is among them.
function offer(name, values) {
  const menu = form.elements[name];
  const chosen = values.includes(menu.value) ? menu.value : values[0];
  menu.replaceChildren(...[...new Set(values)].map((value) => new Option(value)));
  return (menu.value = chosen);
}

function show() {
  let left = parts;
  for (const name of ["suite", "setting", "kind"]) {
    const chosen = offer(name, left.map((part) => part.keys[name]));
    left = left.filter((part) => part.keys[name] === chosen);
  }
  const { rows, section } = left[0];
  const family = offer("family", ["all", ...rows.map((row) => row.family).sort()]);
  const isShown = (row) => family === "all" || row.family === family;
  parts.forEach((part) => (part.section.hidden = part.section !== section));
  rows.forEach((row) => row.lines.forEach((tr) => (tr.hidden = !isShown(row))));
  for (const body of section.querySelectorAll("tbody")) {
    body.hidden = !body.querySelector("tr:not(.section, [hidden])");
  }
  draw(rows.filter((row) => row.seconds), isShown);
}

function add(tag, attributes, text = "") {
  const element = plot.appendChild(document.createElementNS(plot.namespaceURI, tag));
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.textContent = text;
  return element;
}

function draw(rows, isShown) {
  const [width, height] = [Math.min(document.body.clientWidth, 900), 420];
  plot.replaceChildren();
  plot.setAttribute("width", width);
  plot.setAttribute("height", rows.length && height);
  plot.setAttribute("viewBox", `0 0 ${width} ${height}`);
  document.querySelector("output").textContent = "";
  if (!rows.length) return;
  const ends = (values, room) => [Math.min(...values) - room, Math.max(...values) + room];
  const [left, right] = ends(rows.map((row) => Math.log10(row.seconds)), 0.5);
  const [low, high] = ends(rows.map((row) => row.score), 3);
  const x = (seconds) => 42 + ((width - 50) * (Math.log10(seconds) - left)) / (right - left);
  const y = (score) => ((height - 36) * (high - score)) / (high - low);
  for (let power = Math.ceil(left); power <= right; power++) {
    const seconds = Number(`1e${power}`);
    add("path", { d: `M${x(seconds)} 0V${y(low)}`, stroke: "#ddd" });
    add("text", { x: x(seconds), y: height - 22, "text-anchor": "middle" }, seconds);
  }
  for (let score = 5 * Math.ceil(low / 5); score < high - 0.5; score += 5) {
    add("path", { d: `M42 ${y(score)}H${width}`, stroke: "#ddd" });
    add("text", { x: 36, y: y(score) + 4, "text-anchor": "end" }, score);
  }
  add("text", { x: width / 2, y: height - 4, "text-anchor": "middle" }, "Seconds");
  const upright = { transform: `translate(10 ${height / 2})rotate(-90)`, "text-anchor": "middle" };
  add("text", upright, `Mean ${plot.dataset.metric} (%)`);
  const front = rows.filter((row) => row.front).sort((a, b) => a.seconds - b.seconds);
  const steps = front.map((row, i) => `${i ? "H" : "M"}${x(row.seconds)}${i ? "V" : " "}${y(row.score)}`);
  add("path", { d: steps.join(""), stroke: "#999", fill: "none" });
  for (const row of rows.filter(isShown)) {
    const [cx, cy] = [x(row.seconds), y(row.score)];
    const words = `${row.name}: ${plot.dataset.metric} ${row.score.toFixed(1)}%, ${row.seconds} seconds`;
    const kind = row.entered ? "entered" : "";
    const point = add("circle", { cx, cy, r: 4, tabindex: 0, class: kind, "aria-label": words });
    const pick = () => {
      document.querySelectorAll(".picked").forEach((old) => old.classList.remove("picked"));
      [point, ...row.lines].forEach((element) => element.classList.add("picked"));
      document.querySelector("output").textContent = words;
    };
    ["mouseenter", "focus", "click"].forEach((event) => point.addEventListener(event, pick));
    if (row.front || row.entered) {
      const anchor = cx < 130 ? "start" : "end";
      add("text", { x: cx + (cx < 130 ? 6 : -6), y: cy - 6, "text-anchor": anchor }, row.name);
    }
  }
}

form.addEventListener("change", show);
addEventListener("resize", show);
show();
