"""The files in the data folder: the gallery, the catalogue, the journal, snapshots and the console's settings."""
