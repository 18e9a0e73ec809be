// `state` and `unfolded` say what is shown. They live in the address, so that any view can be linked to.
// `place` says how far the reader got in that view. It lives in the history entry, which Back and reload restore.

const NO_FILTERS = { search: "", show: "", target: "", dtype: "", op: "", cause: "", signature: "", standing: "" };
const NO_CASE = { case: "", column: "" };
const DEFAULTS = { tab: "", order: "", about: "", ...NO_CASE, ...NO_FILTERS };
const ROWS = "rows."; // as in rows.cases=100-300
const SCROLLERS = ["main", "#detail"];
const SCROLL_REST_MS = 100; // browsers limit how often the history may be written

const state = { ...DEFAULTS };
const unfolded = new Map(); // from the name of a long list to the range of its items that are drawn
const place = { scrolls: [], opener: -1 };
let beforeTyping = null; // the address that the search now being typed began from
let scrollTimer;

// The address always names the tab, because an empty address gives the default view, which may open a case.
function address(of = state) {
  const ranges = [...unfolded].map(([name, range]) => [ROWS + name, range.join("-")]);
  return `#${new URLSearchParams([...Object.entries(of).filter(([, value]) => value), ...ranges])}`;
}

function filtering() {
  return Object.keys(NO_FILTERS).some((key) => state[key]);
}

function readHistory() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const key in DEFAULTS) state[key] = given.get(key) ?? DEFAULTS[key];
  unfolded.clear();
  for (const [key, value] of given) {
    const range = key.startsWith(ROWS) && value.match(/^(\d+)-(\d+)$/);
    if (range) unfolded.set(key.slice(ROWS.length), range.slice(1).map(Number));
  }
  Object.assign(place, { scrolls: [], opener: -1 }, history.state);
  beforeTyping = null;
}

// Makes one step for Back to undo, unless nothing changes. The keystrokes of one search share a step.
function step(changes, typed = false) {
  const [from, to] = [address(), address({ ...state, ...changes })];
  if (from === to) return false;
  const continued = typed && beforeTyping !== null;
  if (!continued || to === beforeTyping) {
    savePlace();
    history.pushState(place, "", to);
    beforeTyping = typed && !continued ? from : null;
  }
  Object.assign(state, changes);
  return true;
}

function savePlace() {
  place.scrolls = SCROLLERS.map((selector) => {
    const { scrollLeft, scrollTop } = document.querySelector(selector);
    return [scrollLeft, scrollTop];
  });
  history.replaceState(place, "", address());
}

function savePlaceAtRest() {
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(savePlace, SCROLL_REST_MS);
}

function restoreScrolls(scrolls) {
  scrolls.forEach((offsets, n) => document.querySelector(SCROLLERS[n])?.scrollTo(...offsets));
}
