"""Compares a screenshot with a small stored picture. REWRITE_PICTURES=1 stores the screenshots instead."""

import os
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

FOLDER = Path(__file__).with_name("pictures")
REWRITING = os.environ.get("REWRITE_PICTURES") == "1"

SIZE = (320, 180)
SWAY = 1  # How many pixels anything may have moved.
SHADE = 32  # How far out of 255 a colour may be off.
PATCH = 24  # The side of a square in which wrong pixels are counted together.
MOST_WRONG = 35  # In any one patch: more than a firefly, and less than a word.


def shrink(image):
    return image.convert("RGB").resize(SIZE, Image.Resampling.BOX)


def strangers(picture, other):
    """Marks the pixels whose colour `other` does not have in or near the same place."""
    side = 2 * SWAY + 1
    near = sliding_window_view(np.pad(other, ((SWAY, SWAY), (SWAY, SWAY), (0, 0)), "edge"), (side, side), (0, 1))
    return np.any((picture < near.min((3, 4)) - SHADE) | (picture > near.max((3, 4)) + SHADE), 2)


def worst_patch(image, stored, ignoring=()):
    """The count of wrong pixels in the patch that has most, and its middle as shares of the width and height."""
    seen, expected = (np.asarray(shrink(picture), int) for picture in (image, stored))
    wrong = strangers(seen, expected) | strangers(expected, seen)
    for left, top, right, bottom in ignoring:
        wrong[SIZE[1] * top // 100:SIZE[1] * bottom // 100, SIZE[0] * left // 100:SIZE[0] * right // 100] = False
    counts = sliding_window_view(wrong, (PATCH, PATCH)).sum((2, 3))
    y, x = np.unravel_index(np.argmax(counts), counts.shape)
    return counts[y, x], ((x + PATCH / 2) / SIZE[0], (y + PATCH / 2) / SIZE[1])


def reference(name):
    with Image.open(FOLDER / f"{name}.png") as image:
        return image.convert("RGB")


def store(name, image):
    coarse = shrink(image).point(lambda level: level & ~7 | 4)  # It packs smaller.
    coarse.save(FOLDER / f"{name}.png", optimize=True)


def difference(name, image, ignoring=()):
    """How a 16:9 screenshot differs from the stored picture, in words, or None if they are alike.

    The boxes to ignore are (left, top, right, bottom), in percent.
    """
    count, (x, y) = worst_patch(image, reference(name), ignoring)
    if count <= MOST_WRONG:
        return None
    return f"{count} pixels are unlike {name}.png around {x:.0%} across and {y:.0%} down"
