"""This package finds faces, judges their quality and recognises them."""
