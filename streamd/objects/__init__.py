"""This package recognises specific objects, flat or solid, by their keypoints. Start reading at `recognizer`."""
