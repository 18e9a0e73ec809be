// The tabs of cases and of ops. Each tab is a function from the filtered results to its content.
// It is also given the result, if any, whose row must be drawn however far down the list it is.

function shownColumns() {
  return [...columns.keys()].filter((index) => !state.target || index === Number(state.target));
}

function caseTable(chosen, sought, name = "cases") {
  const shown = shownColumns();
  const row = ({ id, matching, members }) => {
    const lead = matching.find(({ unexpected }) => unexpected) ?? matching.find(({ failed }) => failed) ?? matching[0];
    const cells = shown.map((index) => members.find((result) => result.column === index));
    return el(
      "tr",
      el("td", caseLink(lead, el("span.signature", id)), lead.failed && el("p.examples", lead.cause)),
      cells.map((result, n) => {
        const cell = el("td.status", result ? caseLink(result, chip(result), badge(result)) : "not run");
        if (shown.length > 1) cell.dataset.target = columns[shown[n]].label; // for where the head has no room
        return cell;
      }),
    );
  };
  const head = ["Case", ...shown.map((index) => columns[index].label)];
  const groups = [...groupBy(chosen, (result) => result.id)];
  const items = groups.map(([id, matching]) => ({ id, matching, members: byCase.get(id) }));
  return pagedTable(name, "table.cases", head, items, row, sought);
}

function cases(chosen, sought) {
  return [heading("Cases", number(countCases(chosen))), caseTable(chosen, sought)];
}

function dtypesOf(chosen) {
  const present = new Set(chosen.map((result) => result.dtype));
  return data.dtypes.filter((dtype) => present.has(dtype));
}

function opMap(chosen, sought) {
  const byOp = new Map();
  for (const result of chosen) for (const op of result.blamedOps) append(byOp, op, result);
  const [dtypes, shown] = [dtypesOf(chosen), shownColumns()];
  const wrong = (members) => countIf(members, (result) => result.tone === "wrong" || result.tone === "crash");
  const rows = [...byOp].map(([op, members]) => ({ op, members, wrong: wrong(members) }));
  rows.sort((a, b) => (state.order === "name" ? 0 : b.wrong - a.wrong) || (a.op < b.op ? -1 : 1));

  const tile = (op, dtype, index, members) => {
    if (!members) return el("span.tile");
    const counts = byTone(members).map(([tone, count]) => `${number(count)} ${TONES[tone]}`);
    const title = `${op}, ${dtype}, ${columns[index].label}: ${counts.join(", ")}`;
    const onclick = () => change({ tab: "cases", op, dtype, target: shown.length > 1 ? String(index) : state.target });
    return el("button.tile", { title, ariaLabel: title, onclick }, bar(members));
  };
  const row = ({ op, members }) => {
    const cells = groupBy(members, (result) => `${result.dtype} ${result.column}`);
    return el(
      "tr",
      el("td", viewLink({ tab: "cases", op }, op)),
      dtypes.map((dtype) => el("td", shown.map((index) => tile(op, dtype, index, cells.get(`${dtype} ${index}`))))),
    );
  };
  const order = state.order === "name" ? ["", "Op, by name"] : ["name", "Op, worst first"];
  const sorter = el("th", viewLink({ order: order[0] }, `${order[1]} \u21c5`));
  const tiles = shown.length > 1 ? `; from left to right: ${shown.map((n) => columns[n].label).join(" | ")}` : "";
  const first = Math.ceil(PAGE_SIZE / Math.sqrt(shown.length || 1));
  return [
    heading("Ops by dtype", plural(rows.length, "op") + tiles),
    legend(byTone(chosen).map(([tone]) => [tone])),
    pagedTable("ops", "table.map", [sorter, ...dtypes], rows, row, sought, first),
  ];
}
