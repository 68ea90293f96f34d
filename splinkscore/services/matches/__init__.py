"""Starting a match, and entering and correcting its rounds."""
