// What the words in the search box mean. A result must match them all.

const DTYPE_NAMED = new Map(data.dtypes.flatMap(([short, long]) => [[short, short], [long, short]]));

function searchTests(search) {
  return search.toLowerCase().split(/\s+/).filter(Boolean).map(testFor);
}

function testFor(word) {
  const bare = word.replace(/^torch\.(ops\.|nn\.(functional\.)?)?/, "").replace(/^(aten|prims)::/, "$1.");
  const dtype = DTYPE_NAMED.get(bare);
  if (dtype) {
    // Messages and reasons mention other types than the case's own.
    const whole = new RegExp(`(?<![a-z\\d])(${dtype}|${bare})(?![a-z\\d])`, "i");
    return (result) => result.dtype === dtype || whole.test(result.id) || whole.test(result.signature);
  }
  const issue = word.match(/^(?:\S*#)?(\d+)$/)?.[1];
  if (issue) return matching(new RegExp(`(?<!\\d\\.?)${issue}`)); // but not among the digits of another number
  if (bare.startsWith("f16")) return (result) => searchText(result).replaceAll("bf16", "").includes(bare);
  const op = bare.match(/^((?:aten|prims)\.\w+)\./)?.[1]; // results hold ops without their overloads
  return (result) => searchText(result).includes(bare) || result.ops.includes(op);
}

function matching(pattern) {
  return (result) => pattern.test(searchText(result));
}

function searchText(result) {
  const { id, signature, causeName, reason, upstream, message, doc, blind, dtype, ops } = result;
  result.text ??= [id, signature, causeName, reason, upstream, message, doc, blind, dtype, ...ops].join("\n").toLowerCase();
  return result.text;
}
