"""The parts that every bird is built from. The hedgehog borrows the skins and the rig.

A bird is drawn in its own units, with x to its left, y up and z forward. Each builder adds the left
side or the middle to a Mesh, and gives the same vertices in the same order whatever its
measurements, so a shape key is simply the bird built again with other measurements.
"""
