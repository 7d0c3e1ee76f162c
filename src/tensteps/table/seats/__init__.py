"""Who has each seat: joining, leaving, coming late, changing device, handicaps and rematches."""
