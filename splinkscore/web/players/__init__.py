"""Players' records, and the pages for editing, merging and claiming profiles."""
