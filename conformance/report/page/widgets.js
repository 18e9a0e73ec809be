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

function badge(result) {
  if (result.change === "fixed") return el("span.badge.alarm", "now passes");
  if (!result.failed) return result.spills ? el("span.badge", "spills") : null;
  return result.known ? el("span.badge", "known") : el("span.badge.alarm", result.change || "new");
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

function caseLink(result, ...children) {
  const link = el("button.link", { onclick: () => choose(result) }, ...children);
  link.dataset.case = result.id;
  return link;
}

// Only a page of rows is in the document at first, which keeps it quick however many there are.
function pagedTable(className, head, items, rowOf, first = PAGE_SIZE) {
  const body = el("tbody");
  const more = el("button.more", { onclick: () => extend(PAGE_SIZE) });
  let shown = 0;
  function extend(count) {
    body.append(...items.slice(shown, (shown += count)).map(rowOf));
    more.hidden = shown >= items.length;
    more.textContent = `Show more (${number(items.length - shown)} left)`;
  }
  extend(first);
  const heading = head && el("thead", el("tr", head.map((cell) => (cell instanceof Node ? cell : el("th", cell)))));
  return el("div.sheet", el(`table.${className}`, heading, body), more);
}
