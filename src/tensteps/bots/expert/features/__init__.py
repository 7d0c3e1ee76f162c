"""What the model is given: the features of each option, and of the situation."""
