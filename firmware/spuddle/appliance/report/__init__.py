"""What a maintainer needs to know of a machine, with no secret or name in it."""
