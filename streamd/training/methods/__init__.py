"""This package trains the methods of docs/methods.md. Each method's module has a function `train(recipe)`."""
