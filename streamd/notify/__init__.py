"""Notifications: one message for each visit, object or offline camera that a rule chooses."""
