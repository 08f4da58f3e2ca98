"""Finding, judging and recognising faces."""
