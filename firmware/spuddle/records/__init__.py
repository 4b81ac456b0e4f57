"""What past games at home add up to: recaps, records, streaks and the ladder of bots."""
