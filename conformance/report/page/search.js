// What the words in the search box mean. A result must match every word, but only one of several selectors.

const SEARCHED = "id signature causeName reason upstream message doc blind diagnostics dtype".split(" ");
const DTYPES_NAMED = new Map(Object.entries(data.dtypeWords));
const OPS_NAMED = new Map([
  ["sdpa", /scaled_dot_product/],
  ["mha", /multi_?head_?attention/i],
  ...["gemm", "matmul"].map((word) => [word, /[._](matmul|linear|(b|add|addb|baddb)?mm)$/]),
]);

function searchTests(search) {
  const words = search.toLowerCase().split(/\s+/).map(unquoted).filter(Boolean);
  const selected = words.map(selectedBy);
  const selections = selected.filter((ids) => ids.size);
  const tests = words.filter((_, n) => !selected[n].size).map(testFor);
  return selections.length ? [(result) => selections.some((ids) => ids.has(result.id)), ...tests] : tests;
}

function unquoted(word) {
  return word.replace(/^['"`\u2018\u201c]+|['"`\u2019\u201d]+$/g, "");
}

// The ids that a word selects, as in corpus/selection.py. A word without a slash is searched as text.
function selectedBy(word) {
  if (!word.includes("/")) return new Set();
  const pattern = new RegExp(`^${globSource(word.replace(/\/+$/, ""))}(/|$)`, "i");
  return new Set([...byCase.keys()].filter((id) => pattern.test(id)));
}

// The regular expression for a glob of Python's fnmatch.
function globSource(glob) {
  const literal = (text) => text.replace(/[^\w\s]/g, "\\$&");
  const range = ([first, , last = first]) => (first <= last ? `${literal(first)}-${literal(last)}` : "");
  return glob.replace(/\*+|\[(!?)([^\]]+)\]|[^]/g, (piece, negated, members) => {
    if (members) return `[${negated && "^"}${members.replace(/.-.|./g, range)}]`;
    return piece[0] === "*" ? ".*" : piece === "?" ? "." : literal(piece);
  });
}

function testFor(word) {
  const bare = word.replace(/^(torch\.)?(ops\.|nn\.(functional\.)?|f\.)?(?=.)/, "").replace(/^(aten|prims)::/, "$1.");
  const dtypes = DTYPES_NAMED.get(word) ?? DTYPES_NAMED.get(bare);
  if (dtypes) {
    // Messages and reasons mention other types than the case's own.
    const spellings = DTYPES_NAMED.has(bare) ? [...dtypes, globSource(bare)] : dtypes;
    const whole = new RegExp(`(?<![a-z\\d])(${spellings.join("|")})(?![a-z\\d])`, "i");
    return (result) => dtypes.includes(result.dtype) || whole.test(result.id) || whole.test(result.signature);
  }
  const issue = word.match(/^(?:\S*#)?(\d+)$/)?.[1];
  if (issue) return matching(new RegExp(`(?<!\\d\\.?)${issue}`)); // but not among the digits of another number
  if (bare.startsWith("f16")) return (result) => searchText(result).replaceAll("bf16", "").includes(bare);
  const glob = /^[a-z*_]/.test(bare) && /[*?[]/.test(bare) ? new RegExp(globSource(bare), "i") : null;
  const namesOp = opTest(word, bare);
  const ops = new Set(data.opSets.flat().filter((op) => namesOp(op) || glob?.test(op)));
  const namesCase = (id) => glob?.test(id) || OPS_NAMED.get(word)?.test(id);
  return (result) =>
    searchText(result).includes(bare) || opsOf(result).some((op) => ops.has(op)) || namesCase(result.id);
}

// Whether a word is another spelling of an op. The results spell an op with underscores and without its overload.
function opTest(word, bare) {
  const withoutOverload = bare.match(/^((?:aten|prims)\.\w+)\./)?.[1];
  return (op) => op === withoutOverload || op.replaceAll("_", "").includes(bare) || OPS_NAMED.get(word)?.test(op);
}

function matching(pattern) {
  return (result) => pattern.test(searchText(result));
}

function opsOf(result) {
  return result.blamedOps === result.ops ? result.ops : [...result.ops, ...result.blamedOps];
}

function searchText(result) {
  result.text ??= [...SEARCHED.map((field) => result[field]), ...opsOf(result)].join("\n").toLowerCase();
  return result.text;
}
