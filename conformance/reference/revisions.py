"""Which parts of the error model a golden depends on, and whether any has changed since the golden was made."""

import enum
import math
from collections.abc import Iterable

from conformance.model.golden import Golden
from conformance.oracle.drift import same_bounds


class Part(enum.StrEnum):
    GENERAL = "general"  # every golden but an exact one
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
    Part.GENERAL: 1,
    Part.EXACT: 1,
    Part.COLLISIONS: 1,
    Part.DECLARED_SUMS: 1,
    Part.FUSED_PRODUCTS: 1,
    Part.LONG_ATTENTION: 1,
    Part.LONG_SUMS: 1,
    Part.NO_FLOAT64_KERNEL: 1,
    Part.REPEATED_ERRORS: 2,
    Part.ROUNDED_FILLS: 1,
    Part.SIGNED_ZEROS: 1,
    Part.SUBNORMAL_TERMS: 1,
    Part.TRANSPOSED_VECTORS: 1,
    "frexp": 1,
    "linalg_pinv": 1,
    "linalg_vector_norm": 1,
    "segment_reduce": 1,
}

# Older goldens have one number, `method`. From these values on, it shows that a part was at revision 1.
_FIRST_METHOD: dict[str, int] = {
    Part.GENERAL: 1,
    "linalg_vector_norm": 2,
    **dict.fromkeys(("frexp", "linalg_pinv", "segment_reduce", Part.COLLISIONS, Part.FUSED_PRODUCTS), 3),
    **dict.fromkeys((Part.LONG_SUMS, Part.ROUNDED_FILLS, Part.SIGNED_ZEROS, Part.TRANSPOSED_VECTORS), 3),
}


def revisions_of(parts: Iterable[str]) -> dict[str, int]:
    return {str(part): REVISIONS[part] for part in sorted(parts) if part in REVISIONS}


def has_stale_bounds(stored: Golden, fresh: Golden) -> bool:
    """For two goldens of the same graph and inputs."""
    old, current = stored.provenance, fresh.provenance.revisions
    if old.revisions:
        return old.revisions != current
    if any(revision > 1 for revision in current.values()):
        return True
    if all(old.method >= _FIRST_METHOD.get(part, math.inf) for part in current):
        return False
    return not all(map(same_bounds, stored.calls, fresh.calls))
