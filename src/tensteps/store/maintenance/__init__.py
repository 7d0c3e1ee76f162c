"""Backups, copies, checks and clean-up."""
