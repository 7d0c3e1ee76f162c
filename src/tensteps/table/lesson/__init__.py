"""The lesson: one stacked hand, played by the real rules and told as any table's frames are."""
