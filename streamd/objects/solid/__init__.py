"""This package builds and verifies 3D models of objects, after Rothganger, Lazebnik, Schmid and Ponce (2006)."""
