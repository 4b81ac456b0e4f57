"""Pages and sockets. They see only views and send only commands; they hold no rules."""
