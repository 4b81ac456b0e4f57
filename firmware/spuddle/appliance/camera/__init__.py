"""The camera process, and the two ends of its pipe: the console calls, and the worker answers."""
