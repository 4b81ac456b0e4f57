"""Guides a maker through a box's first power-on."""
