"""The lakeside town below the rooftop, and the country round it."""
