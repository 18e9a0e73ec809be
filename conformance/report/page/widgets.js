// Small pieces of the page. Strings become text nodes, and nothing is ever parsed as HTML.

const PAGE_SIZE = 100;

// el("td.count", {title: "..."}, child, ...), where the properties are optional.
function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  if (children[0]?.constructor === Object) Object.assign(node, children.shift());
  node.append(...children.flat(2).filter(Boolean));
  return node;
}

function number(count) {
  return count.toLocaleString("en-US");
}

function plural(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

// Rounded down, so that 100% means all.
function percent(part, whole) {
  return `${whole ? Math.floor((1000 * part) / whole) / 10 : 0}%`;
}

function chip(result) {
  return el(`span.chip.${result.tone}`, statusName(result.status));
}

// Only a result that fails the run is red.
function badge(result, count) {
  if (result.unchecked && !result.unexpected && !count) return el("span.badge.alarm", "unchecked");
  const { standing, blind, diagnostics, spills } = result;
  const text = standing || (blind && "proves little") || (diagnostics && "diagnostics") || (spills && "spills");
  return text ? el(result.unexpected ? "span.badge.alarm" : "span.badge", count && `${number(count)} `, text) : null;
}

function heading(title, remark) {
  return el("h2", title, el("small", remark));
}

// A reason may set code in backticks.
function prose(text) {
  return text.split(/`([^`]+)`/).map((piece, n) => (n % 2 ? el("code", piece) : piece));
}

function upstreamLink(address) {
  if (!/^https?:\/\/\S+$/.test(address)) return address;
  const text = address.replace(/^https:\/\/github\.com\/([\w.-]+\/[\w.-]+)\/(?:issues|pull)\/(\d+)$/, "$1#$2");
  return el("a", { href: address, rel: "noreferrer" }, text);
}

function byTone(chosen) {
  const groups = groupBy(chosen, (result) => result.tone);
  return Object.keys(TONES).filter((tone) => groups.has(tone)).map((tone) => [tone, groups.get(tone).length]);
}

function bar(chosen) {
  return el("span.bar", byTone(chosen).map(([tone, count]) => el(`i.${tone}`, { style: `flex-grow:${count}` })));
}

function legend(counts) {
  const entry = ([tone, count]) => el("span", el(`i.${tone}`), count && el("b", number(count)), TONES[tone]);
  return el("p.legend", counts.map(entry));
}

function viewLink(changes, ...children) {
  return el("button.link", { onclick: () => change(changes) }, ...children);
}

function caseLink(result, ...children) {
  const link = el("button.link", { onclick: () => choose(result, link) }, ...children);
  link.dataset.case = result.id;
  return link;
}

// Fills `list` with a range of the items only, which keeps the page quick however many there are. Returns the two
// buttons that add more. The range is kept under `name`, and moves to the item at `wanted` if that is outside it.
function unfolding(name, list, items, rowOf, first, wanted = -1) {
  let [from, to] = unfolded.get(name) ?? [0, first];
  if (from >= Math.min(to, items.length)) [from, to] = [0, first]; // the address was made for another run
  if (wanted >= 0 && (wanted < from || wanted >= to)) {
    from = wanted - (wanted % PAGE_SIZE);
    unfolded.set(name, [from, (to = from + PAGE_SIZE)]);
  }
  const [earlier, more] = [el("button.earlier"), el("button.more")];
  function label() {
    Object.assign(earlier, { hidden: from === 0, textContent: `Show earlier (${number(from)} left)` });
    Object.assign(more, { hidden: to >= items.length, textContent: `Show more (${number(items.length - to)} left)` });
  }
  function extendedAt(row) {
    unfolded.set(name, [from, to]);
    label();
    markChosen();
    row.querySelector("button").focus({ preventScroll: true });
    reveal(document.activeElement);
    savePlace();
  }
  earlier.onclick = () => {
    const rows = items.slice(Math.max(0, from - PAGE_SIZE), from).map(rowOf);
    from -= rows.length;
    list.prepend(...rows);
    extendedAt(rows.at(-1));
  };
  more.onclick = () => {
    const rows = items.slice(to, (to += PAGE_SIZE)).map(rowOf);
    list.append(...rows);
    extendedAt(rows[0]);
  };
  list.append(...items.slice(from, to).map(rowOf));
  label();
  return [earlier, more];
}

// Each item has `members`, the results that its row stands for. The row of `sought` is among those that are drawn.
function pagedTable(name, selector, head, items, rowOf, sought, first = PAGE_SIZE) {
  const body = el("tbody");
  const wanted = sought ? items.findIndex(({ members }) => members.includes(sought)) : -1;
  const row = (item) => Object.assign(rowOf(item), { members: item.members });
  const [earlier, more] = unfolding(name, body, items, row, first, wanted);
  const titles = head && el("thead", el("tr", head.map((cell) => (cell instanceof Node ? cell : el("th", cell)))));
  return el("div.sheet", earlier, el(selector, titles, body), more);
}
