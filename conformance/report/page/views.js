// The scores, and the tabs under them. Each tab is a function from the filtered results to its content.

const NEW_CAUSES_SHOWN = 8;
const EXAMPLES_SHOWN = 2;

function verdict() {
  const fixed = countIf(results, (result) => result.change === "fixed");
  const failures = countIf(results, (result) => result.unexpected) - fixed;
  const compiled = countIf(results, (result) => result.status === "compiled");
  return [
    failures ? el("span.badge.alarm", plural(failures, "new failure")) : el("span.badge", "no new failures"),
    fixed && el("span.badge.alarm", `${plural(fixed, "known failure")} now passing`),
    compiled && el("span.badge", `${number(compiled)} compiled but not executed`),
  ].filter(Boolean);
}

function scoreCards() {
  const groups = groupBy(results, (result) => result.column);
  return columns.map(({ label, executed, caveats, setup, versions, started, seconds }, index) => {
    const own = groups.get(index) ?? [];
    const count = (status) => countIf(own, (result) => result.status === status);
    const score = executed
      ? [el("strong", percent(count("pass"), own.length)), `${number(count("pass"))} of ${number(own.length)} pass`]
      : [el("strong.unknown", "Not executed"), `${number(count("compiled"))} of ${number(own.length)} compile`];
    const facts = [
      ["Compiler", `${versions.compiler} ${versions.compiler_commit}`.trim()],
      ["Runtime", versions.runtime],
      ["Device", setup.device_name && `${setup.device} (${setup.device_name})`],
      ["No device", setup.no_device],
      ["Host", setup.host_cpu],
      ["Flags", setup.flags.join("\n")],
      ["Time", `${seconds} s`],
    ].filter(([, value]) => value);
    const origin = [versions.compiler && `IREE ${versions.compiler}`, started.slice(0, 10)].filter(Boolean);
    return el(
      "article.score",
      el("h2", label),
      el("p.figure", score),
      bar(own),
      legend(byTone(own)),
      caveats.map((caveat) => el("p.caveat", caveat)),
      el("details",
        el("summary", origin.join(", ") || "Details"),
        el("dl", facts.map(([name, value]) => [el("dt", name), el("dd", value)]))),
    );
  });
}

function overview(chosen) {
  const fresh = newCausesOf(chosen);
  const fixed = chosen.filter((result) => result.change === "fixed");
  const causes = causesOf(chosen);
  return [
    heading("New failures", fresh.length ? `${plural(fresh.length, "cause")}, wrong results first` : "none"),
    fresh.length && causeTable(fresh, NEW_CAUSES_SHOWN),
    fixed.length && [heading("Known failures that now pass", "run --update-known drops them"), caseTable(fixed)],
    heading("All causes", causes.length ? `${number(causes.length)}, ranked by the cases they block` : "none"),
    causes.length && causeTable(causes),
  ];
}

function heading(title, remark) {
  return el("h2", title, el("small", remark));
}

function causeTable(causes, first) {
  const most = causes.reduce((largest, cause) => Math.max(largest, cause.cases), 0);
  const row = ({ signature, members, cases }) => {
    const example = members.find((result) => result.unexpected) ?? members[0];
    const examples = [...groupBy([example, ...members.slice(0, 50)], (result) => result.id).values()];
    const all = el("button.link", { onclick: () => change({ tab: "cases", cause: signature }) }, `all ${number(cases)}`);
    const targets = new Set(members.map((result) => columns[result.column].label));
    const text = signature.startsWith(`${example.status}: `) ? signature.slice(example.status.length + 2) : signature;
    return el(
      "tr",
      el("td.count", number(cases), el(`i.${example.tone}`, { style: `width:${(100 * cases) / most}%` })),
      el("td.status", chip(example)),
      el("td",
        caseLink(example, el("span.signature", text)),
        example.reason && el("p.reason", example.reason),
        el("p.examples",
          examples.slice(0, EXAMPLES_SHOWN).map(([result]) => caseLink(result, result.id)),
          cases > EXAMPLES_SHOWN && all)),
      el("td.where", badge(example), columns.length > 1 && el("p", whereSeen(targets))),
    );
  };
  return pagedTable("causes", null, causes, row, first);
}

function whereSeen(labels) {
  if (labels.size === columns.length) return "every target";
  return labels.size > 2 ? `${labels.size} targets` : [...labels].join("\n");
}

function shownColumns() {
  return [...columns.keys()].filter((index) => !state.target || index === Number(state.target));
}

function caseTable(chosen) {
  const shown = shownColumns();
  const row = ([id, matching]) => {
    const lead = matching.find((result) => result.unexpected) ?? matching.find((result) => result.failed) ?? matching[0];
    const cells = shown.map((index) => byCase.get(id).find((result) => result.column === index));
    return el(
      "tr",
      el("td", caseLink(lead, el("span.signature", id)), lead.failed && el("p.examples", lead.signature)),
      cells.map((result) => el("td.status", result ? caseLink(result, chip(result), badge(result)) : "not run")),
    );
  };
  const head = ["Case", ...shown.map((index) => columns[index].label)];
  return pagedTable("cases", head, [...groupBy(chosen, (result) => result.id)], row);
}

function cases(chosen) {
  return [heading("Cases", number(new Set(chosen.map((result) => result.id)).size)), caseTable(chosen)];
}

function dtypesOf(chosen) {
  const present = new Set(chosen.map((result) => result.dtype));
  return [...new Set([...data.dtypes.filter((dtype) => present.has(dtype)), ...present])];
}

function opMap(chosen) {
  const byOp = new Map();
  for (const result of chosen) for (const op of result.ops) append(byOp, op, result);
  const [dtypes, shown] = [dtypesOf(chosen.filter((result) => result.ops.length)), shownColumns()];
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
      el("td", el("button.link", { onclick: () => change({ tab: "cases", op }) }, op)),
      dtypes.map((dtype) => el("td", shown.map((index) => tile(op, dtype, index, cells.get(`${dtype} ${index}`))))),
    );
  };
  const order = state.order === "name" ? ["", "Op, by name"] : ["name", "Op, worst first"];
  const sorter = el("th", el("button.link", { onclick: () => change({ order: order[0] }) }, `${order[1]} \u21c5`));
  const tiles = shown.length > 1 ? `; from left to right: ${shown.map((n) => columns[n].label).join(" | ")}` : "";
  return [
    heading("Ops by dtype", plural(rows.length, "op") + tiles),
    legend(byTone(chosen).map(([tone]) => [tone])),
    pagedTable("map", [sorter, ...dtypes], rows, row, Math.ceil(PAGE_SIZE / Math.sqrt(shown.length || 1))),
  ];
}
