"""What past games and pub nights add up to, and the corrections that put them right."""
