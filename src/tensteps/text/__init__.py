"""Everything in words: the catalogues, the rules explained, and reading typed phase lists."""
