"use strict";
// The results, and the questions that the views ask of them. report/html.py writes the JSON.

const data = JSON.parse(document.getElementById("data").textContent);
const columns = data.columns;

const results = data.rows.map((row) => {
  const [id, status, change, dtype, signature, message, reason] = row.slice(0, 7).map((n) => data.texts[n]);
  const [known, unexpected, spills, column, ops, detail] = row.slice(7);
  const failed = status !== "pass" && status !== "compiled";
  return {
    id, status, change, dtype, message, reason, known, unexpected, spills, column, detail, failed,
    signature: failed ? signature || status : "",
    ops: data.opSets[ops],
    tone: toneOf(status),
  };
});
const byCase = groupBy(results, (result) => result.id);

const TONES = {
  pass: "passed",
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

// Those that block the most cases come first.
function causesOf(chosen) {
  const groups = groupBy(chosen.filter((result) => result.failed), (result) => result.signature);
  return [...groups]
    .map(([signature, members]) => ({ signature, members, cases: new Set(members.map((result) => result.id)).size }))
    .sort((a, b) => b.cases - a.cases || gravity(a) - gravity(b));
}

// Wrong answers come first, since nothing else would tell a user of them.
function newCausesOf(chosen) {
  return causesOf(chosen.filter((result) => result.unexpected)).sort((a, b) => gravity(a) - gravity(b));
}

function gravity(cause) {
  return data.statuses.indexOf(cause.members[0].status);
}

const SHOW = new Map([
  ["failed", ["Failures", (result) => result.failed]],
  ["unexpected", ["Unexpected", (result) => result.unexpected]],
  ["known", ["Known failures", (result) => result.known]],
  ["spills", ["Spills registers", (result) => result.spills]],
  ["differs", ["Differs between targets", (result) => byCase.get(result.id).some((other) => !alike(other, result))]],
  ...data.statuses.map((status) => [status, [statusName(status), (result) => result.status === status]]),
]);

function alike(a, b) {
  return a.status === b.status && a.signature === b.signature;
}

function statusName(status) {
  return status === "compiled" ? "compiled only" : status;
}

function filtered({ search, show, target, dtype, op, cause }) {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const shown = SHOW.get(show)?.[1];
  return results.filter(
    (result) =>
      (!target || result.column === Number(target)) &&
      (!dtype || result.dtype === dtype) &&
      (!op || result.ops.includes(op)) &&
      (!cause || result.signature === cause) &&
      (!shown || shown(result)) &&
      words.every((word) => searchText(result).includes(word)),
  );
}

function searchText(result) {
  const { id, signature, message, reason, ops, dtype } = result;
  return (result.text ??= [id, signature, message, reason, dtype, ...ops].join("\n").toLowerCase());
}

async function detailOf(result) {
  if (result.detail < 0) return {};
  const block = data.details[Math.floor(result.detail / data.detailsPerBlock)];
  const bytes = Uint8Array.from(atob(block), (character) => character.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(stream).json())[result.detail % data.detailsPerBlock];
}
