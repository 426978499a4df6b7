"""A pigeon's measurements, and the shape keys that breeds are mixed from."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shape:
    """With every field False, a Racing Homer standing. Each field becomes a shape key."""

    spread: bool = False
    """Flying: wings out and tail half open."""
    fanned: bool = False
    plump: bool = False
    short_back: bool = False
    globe: bool = False
    domed: bool = False
    long_beak: bool = False
    short_beak: bool = False
    stout_beak: bool = False
    curved_beak: bool = False
    wattle: bool = False
    eye_cere: bool = False
    long_wings: bool = False
    long_tail: bool = False
    broad_tail: bool = False
    full_hood: bool = False
    full_muffs: bool = False
    hatchling: bool = False
    """All belly and beak, with stubs for wings and tail."""
