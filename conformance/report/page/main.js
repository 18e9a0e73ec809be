// The state lives in the address, so that a view can be linked to and the back button works.

const NO_FILTERS = { search: "", show: "", target: "", dtype: "", op: "", cause: "" };
const DEFAULTS = { tab: "overview", order: "", case: "", column: "", ...NO_FILTERS };
const TABS = new Map([
  ["overview", ["Causes", overview]],
  ["map", ["Op map", opMap]],
  ["cases", ["Cases", cases]],
]);
const state = { ...DEFAULTS };
const byId = (id) => document.getElementById(id);

const search = el("input", { type: "search", placeholder: "Search", title: "Ids, ops, causes and messages", ariaLabel: "Search" });
search.oninput = () => change({ search: search.value }, "replaceState");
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

function remember(changes, how = "pushState") {
  Object.assign(state, changes);
  const changed = Object.entries(state).filter(([key, value]) => value !== DEFAULTS[key]);
  history[how](null, "", `#${new URLSearchParams(changed)}`);
}

function change(changes, how) {
  remember(changes, how);
  drawView();
}

function choose(result) {
  remember({ case: result?.id ?? "", column: String(result?.column ?? "") });
  drawDetail();
}

function drawView() {
  const tab = ([key, [name]]) =>
    el("button", { onclick: () => change({ tab: key }), ariaPressed: String(key === state.tab) }, name);
  byId("tabs").replaceChildren(...[...TABS].map(tab));
  if (search.value !== state.search) search.value = state.search;
  for (const [key, select] of Object.entries(menus)) select.value = state[key];
  const pill = (key) => el("button", { onclick: () => change({ [key]: "" }) }, `\u00d7 ${state[key]}`);
  const filtering = Object.keys(NO_FILTERS).some((key) => state[key]);
  const clear = filtering ? [el("button", { onclick: () => change(NO_FILTERS) }, "Clear filters")] : [];
  pills.replaceChildren(...["op", "cause"].filter((key) => state[key]).map(pill), ...clear);

  const chosen = filtered(state);
  const [, view] = TABS.get(state.tab) ?? TABS.get(DEFAULTS.tab);
  byId("view").replaceChildren(el("div", chosen.length ? view(chosen) : el("p.empty", "No result matches.")));
  markChosen();
}

function chosenResult() {
  const all = byCase.get(state.case);
  return all?.find((result) => result.column === Number(state.column)) ?? all?.[0];
}

async function drawDetail() {
  const result = chosenResult();
  const content = result ? await detailPanel(result) : [];
  if (result !== chosenResult()) return; // another was chosen meanwhile
  byId("detail").replaceChildren(...content);
  byId("detail").hidden = !result;
  byId("detail").scrollTop = 0;
  markChosen();
}

function markChosen() {
  for (const link of document.querySelectorAll("[data-case]")) {
    link.classList.toggle("chosen", link.dataset.case === state.case);
  }
}

function followAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const key in DEFAULTS) state[key] = given.get(key) ?? DEFAULTS[key];
  if (!location.hash && matchMedia("(min-width: 1100px)").matches) {
    const first = newCausesOf(results)[0]?.members[0];
    if (first) Object.assign(state, { case: first.id, column: String(first.column) });
  }
  drawView();
  drawDetail();
}

byId("verdict").append(...verdict());
byId("scores").append(...scoreCards());
byId("filters").append(search, ...Object.values(menus), pills);
menus.target.hidden = columns.length < 2;
addEventListener("popstate", followAddress);
addEventListener("keydown", (event) => {
  if (event.target === search) return;
  if (event.key === "Escape") choose(null);
  if (event.key === "/") {
    event.preventDefault();
    search.focus();
  }
});
followAddress();
