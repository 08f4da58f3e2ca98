"""The web console, its JSON API, health checks and metrics. They run in a process of their own, at low priority."""
