"""SQL and migrations, for SQLite and PostgreSQL. It stores what the layers below decide."""
