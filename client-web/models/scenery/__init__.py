"""The parts of the rooftop."""
