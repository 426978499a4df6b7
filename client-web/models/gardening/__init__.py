"""The parts of the hedgehog's garden, all at a hedgehog's scale."""
