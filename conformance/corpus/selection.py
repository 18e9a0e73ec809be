"""Turns selectors and filters into cases. It opens only the graph files that can hold a match, and no golden."""

import re
from collections.abc import Collection, Iterable, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from conformance.corpus.graph_format import native_code_in, read_graphs
from conformance.corpus.layout import GOLDEN_SUFFIX, GRAPH_SUFFIX, Corpus, stems_in
from conformance.model.case import Case, group_of
from conformance.model.errors import InputError, suggestion
from conformance.model.tensor import dtype_named

_WILDCARD = re.compile(r"[*?\[]")
_NAMESPACES = ["", *"aten. prims. quantized_decomposed. onnx. linalg. iree_linalg_ext. tensor. math.".split()]


def matches(selector: str, case_id: str) -> bool:
    """A selector is an id, a prefix of whole segments, or a glob for either."""
    selector = selector.rstrip("/")
    if _WILDCARD.search(selector):
        return fnmatchcase(case_id, selector) or fnmatchcase(case_id, f"{selector}/*")
    return f"{case_id}/".startswith(f"{selector}/")


def may_match_below(selectors: Sequence[str], prefix: str) -> bool:
    """Whether a suite or a group can hold a match, judged without opening it."""
    for selector in selectors:
        literal, *wild = _WILDCARD.split(selector.rstrip("/") + "/", maxsplit=1)
        if literal.startswith(f"{prefix}/") or f"{prefix}/".startswith(literal) or (wild and not literal):
            return True
    return not selectors


def stored_groups(corpus: Corpus, selectors: Sequence[str] = ()) -> list[str]:
    return _groups(corpus.graphs, GRAPH_SUFFIX, selectors)


def groups_without_graph(corpus: Corpus, selectors: Sequence[str] = ()) -> list[str]:
    return sorted(set(_groups(corpus.golden, GOLDEN_SUFFIX, selectors)) - set(stored_groups(corpus, selectors)))


def read_group(corpus: Corpus, group: str) -> list[Case]:
    """A corpus may be someone else's, so a graph that brings code of its own is refused."""
    cases = read_graphs(path := corpus.graph_file(group), group)
    for case in () if corpus.is_builtin else cases:
        if found := native_code_in(case.mlir):
            raise InputError(f"{path}: {case.id} holds {found[:60]!r}, which can bring native code; delete the case")
    return cases


def select(corpus: Corpus, selectors: Sequence[str] = ()) -> list[Case]:
    """The cases that match any selector. A selector that matches nothing is an error."""
    for group in groups_without_graph(corpus, selectors):
        # The graph file is looked for again, since a write may have ended after the listing.
        if not (corpus.write_marker(group).exists() or corpus.graph_file(group).exists()):
            advice = "restore it, run regen, or add the case again"
            raise InputError(f"{corpus.graph_file(group)}: missing, though its golden exists; {advice}")
    cases = [case for group in stored_groups(corpus, selectors) for case in read_group(corpus, group)]
    if selectors:
        chosen = matching_ids(selectors, [case.id for case in cases])
        for selector, ids in chosen.items():
            if not ids:
                raise _explain_no_match(corpus, selector)
        wanted = set().union(*chosen.values())
        cases = [case for case in cases if case.id in wanted]
    if not cases:
        raise InputError(f"{corpus.root}: the corpus has no cases; run regen, add or capture")
    return cases


def select_one(corpus: Corpus, case_id: str) -> Case:
    cases = select(corpus, [case_id])
    exact = [case for case in cases if case.id == case_id] or cases
    if len(exact) > 1:
        raise InputError(f"'{case_id}' matches {len(exact)} cases; name one, such as {exact[0].id}")
    return exact[0]


def matching_ids(selectors: Sequence[str], ids: Sequence[str]) -> dict[str, list[str]]:
    """Maps each selector to the ids that it matches."""
    by_prefix: dict[str, list[str]] = {}
    for case_id in ids:
        for prefix in {case_id, group_of(case_id), case_id.partition("/")[0]}:
            by_prefix.setdefault(prefix, []).append(case_id)
    return {
        selector: [case_id for case_id in ids if matches(selector, case_id)]
        if _WILDCARD.search(selector)
        else by_prefix.get(selector.rstrip("/"), [])
        for selector in selectors
    }


def apply_filters(
    cases: list[Case], ops: Sequence[str] = (), dtypes: Sequence[str] = (), always: Collection[str] = ()
) -> list[Case]:
    """Keeps the cases that have one of `ops` and one of `dtypes`, and those whose id is in `always`."""
    if ops:
        present = {op for case in cases for op in _ops_of(case)}
        wanted: set[str] = set()
        for op in ops:
            name = re.sub(r"^(torch\.)?(ops\.)?((aten|prims)(\.|::))?", "", op)
            patterns = [f"{space}{name}{overload}" for space in _NAMESPACES for overload in ("", ".*")]
            found = {full for full in present if any(fnmatchcase(full, pattern) for pattern in patterns)}
            if not (found or always):
                hint = suggestion(name, {full.partition(".")[2].partition(".")[0] for full in present})
                raise InputError(f"no selected case has the op '{op}'{hint}")
            wanted |= found
        cases = [case for case in cases if case.id in always or wanted.intersection(_ops_of(case))]
    if dtypes:
        types = {str(dtype_named(name)) for name in dtypes}
        cases = [case for case in cases if case.id in always or types.intersection(_dtypes_of(case))]
        if not cases:
            raise InputError(f"no selected case has the dtype {' or '.join(dtypes)}")
    return cases


def _ops_of(case: Case) -> Sequence[str]:
    """An export error has no graph, so the name of its function is taken for its op."""
    return [f"aten.{case.group.partition('/')[2].rpartition('.')[2]}"] if case.export_error else case.ops


def _dtypes_of(case: Case) -> Iterable[str]:
    """An export error has no graph, so the words of its variant are taken for its dtypes."""
    return case.id.removeprefix(case.group).lstrip("/").split("-") if case.export_error else map(str, case.dtypes)


def no_match(selector: str, ids: Iterable[str]) -> InputError:
    depth = selector.rstrip("/").count("/") + 1
    prefixes = {"/".join(case_id.split("/")[:depth]) for case_id in ids}
    return InputError(f"no case matches '{selector}'{suggestion(selector, prefixes)}")


def _explain_no_match(corpus: Corpus, selector: str) -> InputError:
    groups = stored_groups(corpus)
    suite = selector.partition("/")[0]
    if suite in corpus.declared_suites() and not any(matches(suite, group) for group in groups):
        return InputError(f"{corpus.suite_file(suite)}: not exported yet; run regen {suite}")
    if group_of(selector) in groups:
        return no_match(selector, [case.id for case in read_group(corpus, group_of(selector))])
    for group in groups:
        if group.partition("/")[2] == suite:
            return InputError(f"no case matches '{selector}'; did you mean '{group}'?")
    return no_match(selector, groups)


def _groups(folder: Path, suffix: str, selectors: Sequence[str]) -> list[str]:
    suites = [path for path in folder.glob("[!_.]*/") if path.is_dir() and may_match_below(selectors, path.name)]
    groups = [f"{suite.name}/{stem}" for suite in suites for stem in stems_in(suite, suffix)]
    # A selector that names a group is looked up in a set, which stays quick with thousands of selectors.
    named = {group_of(selector) for selector in selectors if "/" in selector and not _WILDCARD.search(selector)}
    others = [selector for selector in selectors if group_of(selector) not in named or selector.endswith("/")]
    if selectors:
        groups = [group for group in groups if group in named or (others and may_match_below(others, group))]
    return sorted(groups)
