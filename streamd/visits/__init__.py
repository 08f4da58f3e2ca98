"""Joins the tracks of faces and bodies, over all of a host's cameras, into one visit for each person."""
