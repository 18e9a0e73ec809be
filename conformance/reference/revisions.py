"""Tracks which parts of the error model a golden depends on, so that `regen` renews it when one of them changes."""

import enum
import math
from collections.abc import Iterable

from conformance.model.case import Golden
from conformance.oracle.drift import same_bounds


class Part(enum.StrEnum):
    GENERAL = "general"  # every golden depends on this, except an exact one
    EXACT = "exact"
    COLLISIONS = "collisions"
    DECLARED_SUMS = "declared sums"
    FUSED_PRODUCTS = "fused products"
    LONG_ATTENTION = "long attention"
    LONG_SUMS = "long sums"
    NO_FLOAT64_KERNEL = "no float64 kernel"
    REPEATED_ERRORS = "repeated errors"
    ROUNDED_FILLS = "rounded fills"
    SIGNED_ZEROS = "signed zeros"
    SUBNORMAL_TERMS = "subnormal terms"
    TRANSPOSED_VECTORS = "transposed vectors"


# With any change to the bounds, raise the narrowest entry that covers it. regen then renews the goldens that depend on
# that entry. An op is named by its stem and also counts inside a composite op; one that is not listed is at 1.
# tests/reference/test_revisions.py fails if bounds change and no entry does.
REVISIONS: dict[str, int] = {
    **dict.fromkeys(Part, 1),
    Part.REPEATED_ERRORS: 2,
    "frexp": 1,
    "linalg_pinv": 1,
    "linalg_vector_norm": 1,
    "segment_reduce": 1,
}

# Older goldens have one number, `method`, instead of revisions. These are the lowest at which a part had revision 1.
_FIRST_METHOD: dict[str, int] = {
    Part.GENERAL: 1,
    "linalg_vector_norm": 2,
    **dict.fromkeys(("frexp", "linalg_pinv", "segment_reduce", Part.COLLISIONS, Part.FUSED_PRODUCTS), 3),
    **dict.fromkeys((Part.LONG_SUMS, Part.ROUNDED_FILLS, Part.SIGNED_ZEROS, Part.TRANSPOSED_VECTORS), 3),
}


def revisions_of(parts: Iterable[str]) -> dict[str, int]:
    return {str(part): REVISIONS[part] for part in sorted(parts) if part in REVISIONS}


def has_stale_bounds(stored: Golden, fresh: Golden) -> bool:
    """The two goldens must have the same graph and inputs."""
    old, current = stored.provenance, fresh.provenance.revisions
    if old.revisions:
        return old.revisions != current
    if any(revision > 1 for revision in current.values()):
        return True
    if all(old.method >= _FIRST_METHOD.get(part, math.inf) for part in current):
        return False
    return not all(map(same_bounds, stored.calls, fresh.calls))
