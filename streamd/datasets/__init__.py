"""Reading labelled folders, for training and evaluation."""
