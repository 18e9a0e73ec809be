// The opening tab. New and known failures never share a row, so each count means one thing.

const NEW_CAUSES_SHOWN = 8;
const SIGNATURES_SHOWN = 3;
const EXAMPLES_SHOWN = 2;

const knownBySignature = groupBy(results.filter((result) => result.standing === "known"), (result) => result.signature);

function overview(chosen, sought) {
  const [fresh, known] = [newCausesOf(chosen), knownCausesOf(chosen)];
  const fixed = chosen.filter((result) => result.standing === "fixed");
  const unchecked = chosen.filter((result) => result.unchecked);
  if (filtering() && !fresh.length && !known.length) return [matches(chosen), caseTable(chosen, sought)];
  const none = filtering() ? "none match" : columns.some(({ stopped }) => stopped) ? "none before the stop" : "none";
  const remark = (causes, order) => (causes.length ? `${plural(causes.length, "cause")}, ${order}` : none);
  return [
    filtering() && matches(chosen),
    heading("New failures", remark(fresh, "wrong results first")),
    fresh.length && causeTable("new", fresh, sought, NEW_CAUSES_SHOWN),
    unchecked.length && heading("Unchecked", "compiled, but the device could not make every call"),
    unchecked.length && caseTable(unchecked, sought, "unchecked"),
    fixed.length && heading("Fixed", "run --update-known drops them from the known failures"),
    fixed.length && caseTable(fixed, sought),
    heading("Known failures", remark(known, "ranked by the cases they block")),
    known.length && causeTable("known", known, sought),
  ];
}

// This tab lists failures, so it must say what else a search found.
function matches(chosen) {
  const kinds = [
    ["failed", "failing"],
    ["pass", "passing"],
    ["compiled", "compiled-only"],
  ];
  const links = kinds.map(([show, adjective]) => {
    const count = countCases(chosen.filter(SHOW.get(show)[1]));
    return count && viewLink({ tab: "cases", show: state.show || show }, plural(count, `${adjective} case`));
  });
  return el("p.matches", { role: "status" }, "Found:", links);
}

function causeTable(standing, causes, sought, first) {
  const most = causes.reduce((largest, cause) => Math.max(largest, cause.cases), 0);
  const row = ({ key, members, lead, cases }) => {
    const named = lead.known && lead.causeName;
    const listing = { tab: "cases", cause: key, standing };
    const examples = [...groupBy(members, (result) => result.id).values()].filter(
      ([{ id }], n) => n < EXAMPLES_SHOWN || id === state.case,
    );
    const standings = [...groupBy(members, (result) => result.standing).values()];
    return el(
      "tr",
      el("td.count", number(cases), el(`i.${lead.tone}`, { style: `width:${(100 * cases) / most}%` })),
      el("td",
        el("div.title",
          caseLink(lead, named ? el("span.name", key) : signatureLine(lead)),
          el("span.where", whereSeen(members), standings.map((own) => badge(own[0], countCases(own))))),
        lead.known ? reasonOf(lead) : hint(members),
        named && signatureList(members, listing),
        el("p.examples",
          examples.map(([result]) => caseLink(result, result.id)),
          cases > examples.length && viewLink(listing, `all ${number(cases)}`))),
    );
  };
  return pagedTable(standing, `table.causes.${standing}`, null, causes, row, sought, first);
}

function reasonOf({ reason, upstream }) {
  return el("p.reason", prose(reason), " ", upstream && upstreamLink(upstream));
}

function signatureLine(result) {
  const { signature, status } = result;
  const text = signature.startsWith(`${status}: `) ? signature.slice(status.length + 2) : signature;
  return [chip(result), " ", el("span.signature", text)];
}

function signatureList(members, listing) {
  const signatures = ranked(members, (result) => result.signature);
  const row = ({ key, lead, cases }) => {
    const count = signatures.length > 1 && el("small", plural(cases, "case"));
    return el("li", viewLink({ ...listing, signature: key }, signatureLine(lead)), count);
  };
  const list = el("ul.signatures");
  const [earlier, more] = unfolding(`cause.${listing.cause}`, list, signatures, row, SIGNATURES_SHOWN);
  return [earlier, list, more];
}

// Mentions a known cause with the signature of a new failure. The same signature does not prove the same cause.
function hint(members) {
  const { signature, causeName, reason } = members.find((result) => result.causeName || result.reason) ?? members[0];
  const known = countCases(knownBySignature.get(signature) ?? []);
  const listing = { ...NO_FILTERS, tab: "cases", standing: "known", signature };
  if (!known && !causeName && !reason) return null;
  return el(
    "p.hint",
    "Same signature as ",
    known ? viewLink(listing, plural(known, "known case")) : "a known failure",
    causeName && [", under ", el("span.signature", causeName)],
    reason && [": ", prose(reason)],
  );
}

function whereSeen(members) {
  const labels = new Set(members.map((result) => columns[result.column].label));
  if (columns.length < 2) return "";
  if (labels.size === columns.length) return "every target";
  return labels.size > 2 ? `${labels.size} targets` : [...labels].join(", ");
}
