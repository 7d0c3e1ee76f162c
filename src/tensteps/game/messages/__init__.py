"""What is to be said, in no language yet. `tensteps.text` has the words."""
