"""The scenery's colours, as linear RGB, and ways to vary them."""

import random

Colour = tuple[float, float, float]


def rgb(code: int) -> Colour:
    """Takes an sRGB code such as 0xFF8800."""
    red, green, blue = (((code >> shift & 0xFF) / 255) ** 2.2 for shift in (16, 8, 0))
    return red, green, blue


def mix(start: Colour, end: Colour, share: float) -> Colour:
    share = min(max(share, 0.0), 1.0)
    red, green, blue = (a + (b - a) * share for a, b in zip(start, end))
    return red, green, blue


def shade(colour: Colour, light: float) -> Colour:
    red, green, blue = (min(channel * light, 1.0) for channel in colour)
    return red, green, blue


def vary(colour: Colour, amount: float = 0.12) -> Colour:
    """No two planks or tiles are quite alike: a little lighter or darker, warmer or cooler."""
    warmth = random.uniform(-amount, amount) * 0.35
    tinted = (colour[0] * (1 + warmth), colour[1], colour[2] * (1 - warmth))
    return shade(tinted, 1 + random.uniform(-amount, amount))


WHITE = rgb(0xFFFFFF)
CREAM = rgb(0xF6EBD3)
PLASTER = rgb(0xF0DDBA)
STONE = rgb(0xDCCDB2)
PAVING = rgb(0xDDB88F)
BRICK = rgb(0xBE6E4E)
TERRACOTTA = rgb(0xD27B4D)
PINE = rgb(0xE2B67A)
OAK = rgb(0xB5824F)
WALNUT = rgb(0x7A5436)
TEAL = rgb(0x64AAA2)
BLUE = rgb(0x6C97C0)
RED = rgb(0xCF5543)
PINK = rgb(0xEE92A6)
VIOLET = rgb(0x9C83D0)
YELLOW = rgb(0xF5C84C)
STRAW = rgb(0xE8C672)
HESSIAN = rgb(0xCDB083)
SOIL = rgb(0x57402E)
LEAF = rgb(0x6FA04A)
DARK_LEAF = rgb(0x47794A)
IRON = rgb(0x4B4F58)
ZINC = rgb(0xAEB9BD)
BRASS = rgb(0xE0AE4A)
VERDIGRIS = rgb(0x74B5A0)
WATER = rgb(0x8CCBDA)
GLASS = rgb(0x4C6074)
