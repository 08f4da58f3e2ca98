"""Classifiers that judge a cascade's candidates."""
