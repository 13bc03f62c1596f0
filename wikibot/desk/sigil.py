"""A Card's picture. It is drawn from the name, so a Card that is added to the wiki has one at once."""

import hashlib
import math
from functools import lru_cache
from typing import NamedTuple

_STARS = (5, 2), (6, 2), (7, 2), (7, 3), (8, 3), (9, 3), (10, 3), (12, 4)


class Sigil(NamedTuple):
    """SVG path data around the origin, for a picture of 160 by 100."""

    star: str
    sparks: str


@lru_cache(maxsize=256)
def sigil(name: str) -> Sigil:
    noise = hashlib.sha256(name.encode(errors="replace")).digest()
    count, stride = _STARS[noise[1] % len(_STARS)]
    angles = [math.tau * index / count for index in range(count)]
    points = [f"{38 * math.sin(angle):.1f} {-38 * math.cos(angle):.1f}" for angle in angles]
    star = "".join(f"M{points[index]}L{points[(index + stride) % count]}" for index in range(count))
    sparks = "".join(
        f"M{(46 + noise[at] % 32) * (-1) ** (at // 2)} {noise[at + 1] % 92 - 46}h.1" for at in range(2, 32, 2)
    )
    return Sigil(star, sparks)
