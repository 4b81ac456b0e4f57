"""Prepares a Pi's card on a laptop. On the Pi, systemd/card.sh does the rest."""
