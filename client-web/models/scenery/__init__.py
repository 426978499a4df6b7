"""The parts of the rooftop and of the town around it."""
