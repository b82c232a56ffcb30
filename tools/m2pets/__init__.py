"""The `m2pets` command."""
