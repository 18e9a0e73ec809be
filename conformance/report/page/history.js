// `state` says what is shown. It lives in the address, so that a view can be linked to.
// `place` says how far the reader got in it. It lives in the history entry, which Back and reload bring back.

const NO_FILTERS = { search: "", show: "", target: "", dtype: "", op: "", cause: "", signature: "", standing: "" };
const NO_CASE = { case: "", column: "" };
const DEFAULTS = { tab: "overview", order: "", ...NO_CASE, ...NO_FILTERS };
const SCROLLERS = ["main", ".sheet:has(.map)", "#detail"];
const SCROLL_REST_MS = 100; // browsers limit how often the history may be written

const state = { ...DEFAULTS };
const place = { unfolded: {}, scrolls: [], opener: -1 };
let beforeTyping = null; // the address that the search now being typed began from
let scrollTimer;

function address(of = state) {
  return `#${new URLSearchParams(Object.entries(of).filter(([key, value]) => value !== DEFAULTS[key]))}`;
}

function filtering() {
  return Object.keys(NO_FILTERS).some((key) => state[key]);
}

function readHistory() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const key in DEFAULTS) state[key] = given.get(key) ?? DEFAULTS[key];
  Object.assign(place, { unfolded: {}, scrolls: [], opener: -1 }, history.state);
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
    const node = document.querySelector(selector);
    return [node?.scrollLeft ?? 0, node?.scrollTop ?? 0];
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
