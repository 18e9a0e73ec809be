"use strict";
// The results, and the questions that the views ask of them. report/html.py writes the JSON.

const data = JSON.parse(document.getElementById("data").textContent);
const columns = data.columns;

// `cause` is what a failure is grouped by. `causeName`, `reason` and `upstream` describe a known cause: the failure's
// own if it is known, and otherwise one that merely has the same signature.
const results = data.rows.map((row) => {
  const [id, status, change, dtype, signature, cause, causeName, reason, upstream, message, doc, blind, diagnostics] =
    row.slice(0, 13).map((n) => data.texts[n]);
  const [known, unexpected, unchecked, spills, column, ops, blamedOps, detail] = row.slice(13);
  const failed = status !== "pass" && status !== "compiled";
  return {
    id, status, change, dtype, signature, cause, causeName, reason, upstream, message, doc, blind, diagnostics,
    known, unexpected, unchecked, spills, column, detail, failed,
    standing: !failed ? (change === "fixed" ? change : "") : known ? "known" : change === "changed" ? change : "new",
    ops: data.opSets[ops],
    blamedOps: data.opSets[blamedOps],
    tone: blind ? "blind" : toneOf(status),
  };
});
const byCase = groupBy(results, (result) => result.id);

const TONES = {
  pass: "passed",
  blind: "passed, proving little",
  compiled: "compiled only",
  wrong: "wrong result",
  crash: "crash or hang",
  error: "error",
  missing: "unsupported",
};

function toneOf(status) {
  if (status === "pass" || status === "compiled") return status;
  if (status === "mismatch") return "wrong";
  if (status === "crash" || status === "timeout") return "crash";
  return status === "unsupported" ? "missing" : "error";
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

function append(groups, key, item) {
  if (groups.has(key)) groups.get(key).push(item);
  else groups.set(key, [item]);
}

function countIf(items, test) {
  return items.reduce((count, item) => count + (test(item) ? 1 : 0), 0);
}

function countCases(chosen) {
  return new Set(chosen.map((result) => result.id)).size;
}

function isNew(result) {
  return result.failed && !result.known;
}

function gravity(result) {
  return data.statuses.indexOf(result.status);
}

// The groups with the most cases come first. Within a group, the most severe failure comes first.
function ranked(failures, keyOf) {
  return [...groupBy(failures, keyOf)]
    .map(([key, members]) => {
      members.sort((a, b) => gravity(a) - gravity(b));
      return { key, members, lead: members[0], cases: countCases(members) };
    })
    .sort((a, b) => b.cases - a.cases || gravity(a.lead) - gravity(b.lead));
}

function knownCausesOf(chosen) {
  return ranked(chosen.filter((result) => result.known), (result) => result.cause);
}

// Wrong answers come first, since a user of IREE gets no error for them.
function newCausesOf(chosen) {
  return ranked(chosen.filter(isNew), (result) => result.cause).sort((a, b) => gravity(a.lead) - gravity(b.lead));
}

const SHOW = new Map([
  ["failed", ["Failures", (result) => result.failed]],
  ["unexpected", ["Unexpected", (result) => result.unexpected || result.unchecked]],
  ["new", ["New failures", isNew]],
  ["known", ["Known failures", (result) => result.known]],
  ["blind", ["Passes that prove little", (result) => result.blind]],
  ["spills", ["Spills registers", (result) => result.spills]],
  ["diagnostics", ["Compiled with diagnostics", (result) => result.diagnostics]],
  ["differs", ["Differs between targets", (result) => byCase.get(result.id).some((other) => !alike(other, result))]],
  ...data.statuses.map((status) => [status, [statusName(status), (result) => result.status === status]]),
]);

function alike(a, b) {
  return a.status === b.status && a.signature === b.signature;
}

function statusName(status) {
  return status === "compiled" ? "compiled only" : status;
}

function filtered({ search, show, target, dtype, op, cause, signature, standing }) {
  const tests = searchTests(search);
  const shown = SHOW.get(show)?.[1];
  return results.filter(
    (result) =>
      (!target || result.column === Number(target)) &&
      (!dtype || result.dtype === dtype) &&
      (!op || result.blamedOps.includes(op)) &&
      (!cause || result.cause === cause) &&
      (!signature || result.signature === signature) &&
      (!standing || (standing === "known" ? result.known : isNew(result))) &&
      (!shown || shown(result)) &&
      tests.every((test) => test(result)),
  );
}

async function detailOf(result) {
  if (result.detail < 0) return {};
  const block = data.details[Math.floor(result.detail / data.detailsPerBlock)];
  const bytes = Uint8Array.from(atob(block), (character) => character.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(stream).json())[result.detail % data.detailsPerBlock];
}
