"""A party at home: who is at the table, and how its bots play."""
