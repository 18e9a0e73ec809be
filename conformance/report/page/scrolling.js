// Keeps the focused element visible. The browser's own scrolling ignores the sticky parts, which are the controls and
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

// A clicked element is already visible, so it must not move. Nothing moves when the window regains the focus either.
function revealFocus({ target }) {
  if (target !== lastFocused && target.tabIndex >= 0 && target.matches(":focus-visible")) reveal(target);
  lastFocused = target;
}

// A row that is not visible is scrolled to the middle. If the row is too tall, its link to the case is made visible.
function revealRow(row, link) {
  const scroller = row.closest("main");
  const before = scroller.scrollTop;
  reveal(row);
  if (scroller.scrollTop !== before) reveal(row, "center");
  if (link) reveal(link);
}
