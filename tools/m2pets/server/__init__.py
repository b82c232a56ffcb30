"""Starts and stops a database, m2pets-db and the game channels."""
