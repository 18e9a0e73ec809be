// The controls, and what happens when the reader acts.

const TABS = new Map([
  ["overview", ["Causes", overview]],
  ["map", ["Op map", opMap]],
  ["cases", ["Cases", cases]],
]);
const PILLS = ["op", "cause", "signature", "standing"]; // the filters that links set, and no menu shows
const SIDE_BY_SIDE = matchMedia("(min-width: 1100px)"); // as in page.css; on less, the panel covers the view

const byId = (id) => document.getElementById(id);
const [main, view, panel] = [document.querySelector("main"), byId("view"), byId("detail")];

const tabs = [...TABS].map(([value, [name]]) => el("button", { value, onclick: () => change({ tab: value }) }, name));
const search = el("input", {
  type: "search",
  placeholder: "Search",
  title: "Ids, ops, dtypes, causes, messages and issue numbers",
  ariaLabel: "Search",
  oninput: () => change({ search: search.value }, true),
  onchange: () => (beforeTyping = null),
});
const menus = {
  show: menu("show", "Any status", [...SHOW].map(([value, [name]]) => [value, name])),
  target: menu("target", "Any target", columns.map((column, index) => [String(index), column.label])),
  dtype: menu("dtype", "Any dtype", dtypesOf(results).map((dtype) => [dtype, dtype])),
};
const pills = el("span.pills");

function menu(key, any, choices) {
  const options = [["", any], ...choices].map(([value, name]) => el("option", { value }, name));
  return el("select", { ariaLabel: key, onchange: (event) => change({ [key]: event.target.value }) }, options);
}

// Shows another view, from its top.
function change(changes, typed) {
  if (!step(changes, typed)) return;
  Object.assign(place, { unfolded: {}, opener: -1 });
  drawView();
  main.scrollTop = Math.min(main.scrollTop, byId("scores").offsetTop + byId("scores").offsetHeight);
  if (document.activeElement === document.body) view.focus({ preventScroll: true }); // what had it is gone
  savePlace();
}

function listBesideDetail(filter) {
  if (SIDE_BY_SIDE.matches) return change({ ...NO_FILTERS, tab: "cases", ...filter });
  change({ ...NO_FILTERS, ...NO_CASE, tab: "cases", ...filter });
  drawDetail();
  view.focus({ preventScroll: true });
}

function choose(result, link) {
  step({ case: result.id, column: String(result.column) });
  if (link) place.opener = caseLinks().indexOf(link);
  const drawn = drawDetail();
  link?.scrollIntoView({ block: "nearest" }); // the panel narrows the list, whose rows then wrap
  panel.focus();
  savePlace();
  return drawn;
}

function closeDetail() {
  if (panel.hidden) return;
  const opener = openerOf(state.case);
  step(NO_CASE);
  drawDetail();
  opener.focus({ preventScroll: opener === view });
  savePlace();
}

function caseLinks() {
  return [...view.querySelectorAll("[data-case]")];
}

// The link that opened the case, or else any that would.
function openerOf(id) {
  const links = caseLinks();
  return [links[place.opener], ...links].find((link) => link?.dataset.case === id) ?? view;
}

function drawView() {
  for (const tab of tabs) tab.ariaPressed = String(tab.value === state.tab);
  if (search.value !== state.search) search.value = state.search;
  for (const [key, select] of Object.entries(menus)) select.value = state[key];
  const pill = (key) => el("button", { onclick: () => change({ [key]: "" }) }, `\u00d7 ${state[key]}`);
  const clear = filtering() ? [el("button", { onclick: () => change(NO_FILTERS) }, "Clear filters")] : [];
  pills.replaceChildren(...PILLS.filter((key) => state[key]).map(pill), ...clear);

  const chosen = filtered(state);
  const [, content] = TABS.get(state.tab) ?? TABS.get(DEFAULTS.tab);
  view.replaceChildren(el("div", chosen.length ? content(chosen) : el("p.empty", "No result matches.")));
  markChosen();
}

function chosenResult() {
  const all = byCase.get(state.case);
  return all?.find((result) => result.column === Number(state.column)) ?? all?.[0];
}

// The panel opens or closes at once. Its content follows, when it has been unpacked.
async function drawDetail() {
  const result = chosenResult();
  panel.hidden = !result;
  panel.ariaLabel = result?.id ?? "";
  markChosen();
  const content = result ? await detailPanel(result) : [];
  if (result !== chosenResult()) return; // another was chosen meanwhile
  panel.replaceChildren(...content);
  panel.scrollTop = 0;
}

function markChosen() {
  for (const link of caseLinks()) link.classList.toggle("chosen", link.dataset.case === state.case);
}

async function followHistory() {
  const left = state.case;
  readHistory();
  const linked = state.case;
  if (!location.hash && !history.state && SIDE_BY_SIDE.matches) {
    const first = newCausesOf(results)[0]?.lead;
    if (first) Object.assign(state, { case: first.id, column: String(first.column) });
  }
  const { scrolls } = place;
  drawView();
  const drawn = drawDetail();
  restoreScrolls(scrolls);
  if (linked && !panel.hidden) panel.focus();
  else if (left) openerOf(left).focus({ preventScroll: true });
  await drawn;
  if (scrolls === place.scrolls) restoreScrolls(scrolls); // now the panel's too, unless the reader has moved on
}

byId("verdict").append(...verdict());
byId("scores").append(...scoreCards());
byId("tabs").append(...tabs);
byId("filters").append(search, ...Object.values(menus), pills);
menus.target.hidden = columns.length < 2;
history.scrollRestoration = "manual";
addEventListener("popstate", followHistory);
addEventListener("scroll", savePlaceAtRest, { capture: true });
addEventListener("keydown", (event) => {
  const typing = event.target === search;
  if (event.key === "Escape" && !(typing && search.value)) closeDetail(); // in a search, Escape clears the text
  if (event.key === "/" && !typing) {
    event.preventDefault();
    search.focus();
  }
});
followHistory();
