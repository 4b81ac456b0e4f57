"""Programs that make the data which ships with the console. They are not installed."""
