// The top of the page: what a reader must know before any detail.

function verdict() {
  const count = (standing) => countIf(results, (result) => result.standing === standing);
  const [fresh, changed, fixed] = ["new", "changed", "fixed"].map(count);
  const strict = countIf(results, (result) => result.standing === "known" && result.unexpected);
  const compiled = countIf(results, (result) => result.status === "compiled" && !result.unchecked);
  const unchecked = countIf(results, (result) => result.unchecked);
  const blind = countIf(results, (result) => result.blind);
  const stops = new Set(columns.map(({ stopped }) => stopped && `stopped early, after ${progress(stopped)}`));
  const lacks = new Set(columns.map(({ setup }) => setup.no_device && `no ${setup.device} device`));
  const alarms = [
    ...stops,
    fresh && plural(fresh, "new failure"),
    changed && plural(changed, "changed failure"),
    fixed && `${plural(fixed, "known failure")} fixed`,
    strict && `${plural(strict, "known failure")} under --strict`,
    unchecked && `${number(unchecked)} could not be executed`,
    ...lacks,
  ];
  const remarks = [
    !fresh && !changed && (columns.some(({ stopped }) => stopped) ? "no new failures until then" : "no new failures"),
    compiled && `${number(compiled)} compiled but not executed`,
    blind && `${number(blind)} passed, proving little`,
  ];
  const badges = (selector, texts) => texts.filter(Boolean).map((text) => el(selector, text));
  return [...badges("span.badge.alarm", alarms), ...badges("span.badge", remarks)];
}

function progress({ ran, selected }) {
  return `${number(ran)} of ${number(selected)}`;
}

// A run gets a percentage only if it is complete and executed its cases.
function score({ executed, stopped }, own) {
  const count = countIf(own, (result) => result.status === (executed ? "pass" : "compiled"));
  const blind = countIf(own, (result) => result.blind);
  const lacking = stopped ? "Stopped early" : !executed && "Not executed";
  return [
    lacking ? el("strong.unknown", lacking) : el("strong", percent(count, own.length)),
    `${number(count)} of ${stopped ? "the first " : ""}${number(own.length)} ${executed ? "pass" : "compile"}`,
    blind && `, ${number(blind)} of them proving little`,
  ];
}

function scoreCards() {
  const groups = groupBy(results, (result) => result.column);
  return columns.map((column, index) => {
    const { label, stopped, caveats, setup, versions, started, seconds } = column;
    const own = groups.get(index) ?? [];
    const filled = bar(own);
    if (stopped) filled.style.width = percent(stopped.ran, stopped.selected);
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
      el("p.figure", score(column, own)),
      el("div.track", filled),
      legend(byTone(own)),
      caveats.map((caveat) => el("p.caveat", caveat)),
      el("details", { ontoggle: noteOpenCards },
        el("summary", origin.join(", ") || "Details"),
        el("dl", facts.map(([name, value]) => [el("dt", name), el("dd", value)]))),
    );
  });
}
