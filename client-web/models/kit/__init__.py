"""A kit for building props and scenery, in metres and the game's axes: +Y up, +Z the front."""
