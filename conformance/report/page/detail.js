// The panel for one case.

const PICTURE_SIDE = 64; // as in oracle/describe.py
const PICTURE_PIXELS = [448, 256];

async function detailPanel(result) {
  const detail = await detailOf(result);
  const asked = state.column && columns[state.column];
  const others = byCase.get(result.id).map((other) => {
    const properties = { onclick: () => choose(other), ariaPressed: String(other === result) };
    return el("button.target", properties, chip(other), columns[other.column].label, badge(other));
  });
  return [
    panelHeader(result.id),
    result.doc && el("p.doc", result.doc),
    el("div.targets", others, el("button.locate", { onclick: () => listBesideDetail({}) }, "Show in the list")),
    asked && asked !== columns[result.column] && el("p.caveat", `This case was not run under ${asked.label}.`),
    result.status === "pass" && el("p", "Executed, and every output and argument matched."),
    result.blind && part("What it could not see", el("p.caveat", result.blind)),
    result.status === "compiled" && el("p", "Compiled, but not executed. Nothing is known about its results."),
    ...(detail.notes ?? []).map((note) => el("p.caveat", note)),
    ...(result.failed ? causeParts(result) : []),
    result.message && part("Message", el("pre.wrapped", result.message)),
    detail.picture && part("Where it is wrong", picture(...detail.picture)),
    detail.repeat && part("Repeat", copyable(detail.repeat)),
    detail.reduce && part("Reduce", copyable(detail.reduce)),
    detail.kernels && part("Kernels", el("pre.wrapped", detail.kernels)),
    detail.dispatches && part("Dispatches", el("pre.wrapped", detail.dispatches)),
    detail.ir && part("IR", el("pre.ir.wrapped", detail.ir.split("\n").map(highlighted))),
  ].filter(Boolean);
}

// This is shown when a link names a case that is not in this report.
function absentPanel(id) {
  const group = `${id.split("/").slice(0, 2).join("/")}/`;
  const siblings = selectedBy(group).size;
  const listing = { onclick: () => listBesideDetail({ search: group }) };
  return [
    panelHeader(id),
    el("p.caveat", { role: "alert" }, "This report has no such case."),
    ...columns.filter(({ stopped }) => stopped).map(({ label }) => el("p", `The run of ${label} stopped early.`)),
    siblings && el("p", "It has ", el("button.link", listing, `${plural(siblings, "case")} under ${group}`)),
  ].filter(Boolean);
}

function panelHeader(title) {
  return el("header", el("h2", title), el("button.close", { onclick: closeDetail, ariaLabel: "Close" }, "\u00d7"));
}

function part(title, ...content) {
  return el("section", el("h3", title), ...content);
}

function causeParts({ known, causeName, reason, upstream, signature }) {
  const listing = (filter, text) => el("button.link", { onclick: () => listBesideDetail(filter) }, text);
  const about = [
    causeName && el("p", known ? listing({ cause: causeName }, causeName) : el("span.signature", causeName)),
    reason && el("p", prose(reason)),
    upstream && el("p", upstreamLink(upstream)),
  ].filter(Boolean);
  const hint = el("p.hint", "This failure is not known. It only has the signature of this known cause:");
  return [
    known && about.length && part("Known cause", about),
    part("Signature", listing({ signature }, signature)),
    !known && about.length && part("Hint", hint, about),
  ];
}

function copyable(command) {
  const text = el("pre.wrapped", command);
  const button = el("button", "Copy");
  button.onclick = () => {
    getSelection().selectAllChildren(text); // still a help where the clipboard is out of reach
    navigator.clipboard?.writeText(command).then(() => (button.textContent = "Copied"), () => {});
  };
  return el("div.command", text, button);
}

function highlighted(line) {
  const pieces = `${line}\n`.split(/(!torch\.\w+(?:<(?:[^<>\n]|<[^<>\n]*>)*>)?|torch\.(?:aten|prims)\.[\w.]+)/);
  return el("span", pieces.map((piece, n) => (n % 2 ? el(piece[0] === "!" ? "span.type" : "b", piece) : piece)));
}

// `lines` has one digit for each cell, from 0 for all right to 9 for all wrong.
function picture(tensor, type, lines) {
  const shape = type.split("x").slice(0, -1).map(Number);
  const across = shape.at(-1) ?? 1;
  const down = shape.slice(0, -1).reduce((product, size) => product * size, 1);
  const [wide, tall] = [across, down].map((size) => Math.ceil(size / PICTURE_SIDE));
  const counts = [lines[0].length, lines.length];
  const [width, height] = counts.map((count, axis) => Math.min(24, Math.floor(PICTURE_PIXELS[axis] / count)));

  const canvas = el("canvas", { width: 2 * width * counts[0], height: 2 * height * counts[1], role: "img" });
  canvas.ariaLabel = `The wrong elements of ${tensor}`;
  canvas.style.width = `${width * counts[0]}px`;
  const pen = canvas.getContext("2d");
  const gap = Math.min(width, height) >= 8 ? 1 : 0;
  pen.scale(2, 2);
  lines.forEach((line, y) =>
    [...line].forEach((digit, x) => {
      pen.fillStyle = digit === "0" ? "rgba(128,140,155,.2)" : `rgba(220,38,38,${0.4 + (0.6 * digit) / 9})`;
      pen.fillRect(x * width, y * height, width - gap, height - gap);
    }),
  );

  canvas.onmousemove = ({ offsetX, offsetY }) => {
    const x = Math.floor((counts[0] * offsetX) / canvas.clientWidth) * wide;
    const y = Math.floor((counts[1] * offsetY) / canvas.clientHeight) * tall;
    canvas.title = indexText(y * across + x, shape);
  };

  const rowLabel = (row) => el("span", down > 1 && indexText(row, shape.slice(0, -1)));
  const cell = wide * tall > 1 ? `A cell is ${tall} \u00d7 ${wide} elements, paler if only some are wrong.` : "";
  const axes = shape.length > 1 ? "The last axis runs across, the others down." : "";
  return el(
    "figure",
    el("div.plot",
      el("span"),
      el("div.axis", el("span", "0"), across > 1 && el("span", String(across - 1))),
      el("div.axis.down", rowLabel(0), rowLabel(down - 1)),
      canvas),
    el("figcaption", `${tensor}, ${type}. Red is wrong. ${axes} ${cell}`),
  );
}

function indexText(flat, shape) {
  const stride = (axis) => shape.slice(axis + 1).reduce((product, size) => product * size, 1);
  return `[${shape.map((size, axis) => Math.floor(flat / stride(axis)) % size).join(",")}]`;
}
