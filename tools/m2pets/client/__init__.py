"""A client of m2pets-game."""
