"""The camera process, and the two ends of its pipe: the poller asks, and the worker answers."""
