"""Sections, tables and cells that can be read as a reader sees them, and edited in place."""
