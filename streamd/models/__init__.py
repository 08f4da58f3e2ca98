"""Shipped weights, and the folder of fetched ones."""
