"""The decorations that a keeper can buy for the rooftop."""
