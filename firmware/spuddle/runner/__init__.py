"""Runs rooms on one loop and one clock, and saves what happens in them. It knows no device."""
