// Keeps what the reader is on in sight. The browser's own scrolling knows nothing of sticky parts: the controls, and
// the labels of the op map. The panel needs no such care, since it takes room of its own at every width.

const CLEARANCE = 8;

let lastFocused = null;

function reveal(node, block = "nearest") {
  const controls = document.getElementById("controls");
  const corner = node.closest(".map tbody")?.parentNode.querySelector("th");
  const underControls = node.closest("#view") && getComputedStyle(controls).top !== "auto";
  const top = corner?.offsetHeight ?? (underControls ? controls.offsetHeight : 0);
  const left = node.matches(".tile") ? corner.offsetWidth : 0;
  node.style.scrollMargin = [top, 0, 0, left].map((covered) => `${covered + CLEARANCE}px`).join(" ");
  node.scrollIntoView({ block, inline: "nearest" });
}

// A click is on what is in sight already, and must not move it. Nor does coming back to the window move anything.
function revealFocus({ target }) {
  if (target !== lastFocused && target.tabIndex >= 0 && target.matches(":focus-visible")) reveal(target);
  lastFocused = target;
}

// A row that is out of sight comes to the middle. Of a row that is too tall, the link to the case is shown.
function revealRow(row, link) {
  const scroller = row.closest("main");
  const before = scroller.scrollTop;
  reveal(row);
  if (scroller.scrollTop !== before) reveal(row, "center");
  if (link) reveal(link);
}
