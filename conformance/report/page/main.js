// The controls, and what happens when the reader acts.

const TABS = new Map([
  ["overview", ["Causes", overview]],
  ["map", ["Op map", opMap]],
  ["cases", ["Cases", cases]],
]);
const ROOMY = matchMedia("(min-width: 1100px)"); // enough to open the panel unasked

const byId = (id) => document.getElementById(id);
const [main, view, panel] = [document.querySelector("main"), byId("view"), byId("detail")];

const tabs = [...TABS].map(([value, [name]]) => el("button", { value, onclick: () => change({ tab: value }) }, name));
const search = el("input", {
  type: "search",
  placeholder: "Search",
  title: "Ids, globs, ops, dtypes, causes, messages and issue numbers",
  ariaLabel: "Search",
  oninput: () => change({ search: search.value }, true),
  onchange: () => (beforeTyping = null),
});
const menus = {
  show: menu("show", "Any status", [...SHOW].map(([value, [name]]) => [value, name])),
  target: menu("target", "Any target", columns.map((column, index) => [String(index), column.label])),
  dtype: menu("dtype", "Any dtype", data.dtypes.map((dtype) => [dtype, dtype])),
};
const pills = el("span.pills");

function menu(key, any, choices) {
  const options = [["", any], ...choices].map(([value, name]) => el("option", { value }, name));
  return el("select", { ariaLabel: key, onchange: (event) => change({ [key]: event.target.value }) }, options);
}

// Shows another view, from its top.
function change(changes, typed) {
  if (!step(changes, typed)) return;
  unfolded.clear();
  place.opener = -1;
  drawView();
  main.scrollTo(0, Math.min(main.scrollTop, byId("scores").offsetTop + byId("scores").offsetHeight));
  if (document.activeElement === document.body) view.focus({ preventScroll: true }); // what had it is gone
  if (document.activeElement.closest("#controls")) reveal(document.activeElement);
  else if (view.getBoundingClientRect().top > 0.8 * main.clientHeight) reveal(view, "start"); // it begins out of sight
  savePlace();
}

function listBesideDetail(filter) {
  change({ ...NO_FILTERS, tab: "cases", ...filter });
  drawView(chosenResult());
  revealChosen();
  savePlace();
}

function choose(result, link) {
  step({ case: result.id, column: String(result.column) });
  if (link) place.opener = caseLinks().indexOf(link);
  const drawn = drawDetail();
  if (link) reveal(link); // the panel takes room from the list
  panel.focus();
  savePlace();
  return drawn;
}

function closeDetail() {
  if (panel.hidden) return;
  const opener = openerOf(state.case);
  step(NO_CASE);
  drawDetail();
  opener.focus({ preventScroll: true });
  if (opener !== main) reveal(opener);
  savePlace();
}

function scoreDetails() {
  return [...byId("scores").querySelectorAll("details")];
}

function noteOpenCards() {
  if (step({ about: scoreDetails().flatMap((details, n) => (details.open ? [n] : [])).join(" ") })) savePlace();
}

function caseLinks() {
  return [...view.querySelectorAll("[data-case]")];
}

// Finds the link that opened the case, or else any link to the case, or else the case's row of the map.
function openerOf(id) {
  const links = caseLinks();
  const link = [links[place.opener], ...links].find((link) => link?.dataset.case === id);
  return link ?? view.querySelector(".chosen button") ?? main;
}

function drawControls() {
  for (const tab of tabs) tab.ariaPressed = String(tab.value === state.tab);
  if (search.value !== state.search) search.value = state.search;
  for (const [key, select] of Object.entries(menus)) {
    select.value = state[key];
    if (select.selectedIndex < 0) select.value = ""; // the address was made for another run
  }
  const inNoControl = (key) => state[key] && key !== "search" && (!menus[key]?.value || menus[key].hidden);
  const pill = (key) => el("button", { onclick: () => change({ [key]: "" }) }, `\u00d7 ${state[key]}`);
  const clear = filtering() ? [el("button", { onclick: () => change(NO_FILTERS) }, "Clear filters")] : [];
  pills.replaceChildren(...Object.keys(NO_FILTERS).filter(inNoControl).map(pill), ...clear);
}

function drawView(sought) {
  drawControls();
  const chosen = filtered(state);
  const [, content] = TABS.get(state.tab);
  view.replaceChildren(el("div", chosen.length ? content(chosen, sought) : el("p.empty", "No result matches.")));
  markChosen();
}

function chosenResult() {
  const all = byCase.get(state.case) ?? [];
  return all.find(({ column }) => String(column) === state.column) ?? all.find(({ failed }) => failed) ?? all[0];
}

// The panel opens or closes at once. Its content follows, when it has been unpacked.
async function drawDetail() {
  const [id, result] = [state.case, chosenResult()];
  panel.hidden = !id;
  panel.ariaLabel = id;
  markChosen();
  const content = result ? await detailPanel(result) : id ? absentPanel(id) : [];
  if (id !== state.case || result !== chosenResult()) return; // another was chosen meanwhile
  if (panel.contains(document.activeElement)) panel.focus(); // what has it is about to go
  panel.replaceChildren(...content);
  panel.scrollTop = 0;
}

function markChosen() {
  const result = chosenResult();
  for (const row of view.querySelectorAll("tbody tr")) row.classList.toggle("chosen", row.members.includes(result));
}

function revealChosen() {
  const row = view.querySelector(".chosen");
  if (row) revealRow(row, caseLinks().findLast((link) => row.contains(link) && link.dataset.case === state.case));
}

// With a typed or empty address, a case that has no row in the opening tab is shown in the list.
function chooseOpening() {
  const first = !location.hash && ROOMY.matches && newCausesOf(results)[0]?.lead;
  if (first) Object.assign(state, { case: first.id, column: String(first.column) });
  const result = chosenResult();
  state.tab = result && !result.standing ? "cases" : "overview";
}

async function followHistory() {
  const left = state.case;
  readHistory();
  const [linked, { scrolls }] = [state.case, place];
  const byLink = !scrolls.length; // and not by Back or reload
  if (!TABS.has(state.tab)) chooseOpening();
  scoreDetails().forEach((details, n) => (details.open = state.about.split(" ").includes(String(n))));
  drawView(byLink && chosenResult());
  const drawn = drawDetail();
  restoreScrolls(scrolls);
  if (linked) panel.focus();
  else if (left) openerOf(left).focus({ preventScroll: true });
  else if (!byId("controls").contains(document.activeElement)) main.focus(); // for Page Down and the arrow keys
  if (byLink) {
    if (linked) revealChosen();
    savePlace();
  }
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
addEventListener("focusin", revealFocus);
addEventListener("keydown", (event) => {
  const typing = event.target === search;
  if (event.key === "Escape" && !(typing && search.value)) closeDetail(); // in a search, Escape clears the text
  if (event.key === "/" && !typing && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    search.focus();
    reveal(search);
  }
});
followHistory();
