"""What a table decides and what each seat is told. Pure: no store, no sockets and no clock."""
