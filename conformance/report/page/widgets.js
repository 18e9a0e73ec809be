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

// Red is for what fails the run.
function badge(result, count) {
  const text = result.standing || (result.blind && "proves little") || (result.spills && "spills");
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

// Fills `list` with the first items only, which keeps the page quick however many there are, and returns the button
// that adds more. `place` remembers how many under `name`.
function unfolding(name, list, items, rowOf, first) {
  const more = el("button.more");
  function extendTo(count) {
    list.append(...items.slice(list.childElementCount, count).map(rowOf));
    more.hidden = count >= items.length;
    more.textContent = `Show more (${number(items.length - count)} left)`;
  }
  more.onclick = () => {
    const shown = list.childElementCount;
    extendTo((place.unfolded[name] = shown + PAGE_SIZE));
    list.children[shown].querySelector("button").focus({ preventScroll: true });
    savePlace();
  };
  extendTo(place.unfolded[name] ?? first);
  return more;
}

function pagedTable(selector, head, items, rowOf, first = PAGE_SIZE) {
  const body = el("tbody");
  const more = unfolding(selector, body, items, rowOf, first);
  const titles = head && el("thead", el("tr", head.map((cell) => (cell instanceof Node ? cell : el("th", cell)))));
  return el("div.sheet", el(selector, titles, body), more);
}
