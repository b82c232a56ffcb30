"""`m2pets import`, the front of m2pets-import."""
