"""What the browser tests ask of a page."""

IN_SIGHT = """node => [...node.getClientRects()].every(({left, right, top, bottom}) => {
    const corners = [left + 3, right - 3].flatMap(x => [top + 3, bottom - 3].map(y => [x, y]));
    return corners.every(corner => node.contains(document.elementFromPoint(...corner)));
}) && node.checkVisibility()"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def in_sight(locator):
    """Whether the whole of it is in the window, with nothing on top."""
    return locator.evaluate(IN_SIGHT)
