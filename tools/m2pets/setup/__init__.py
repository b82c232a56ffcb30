"""`m2pets setup`: from a merged server to a running m2pets-db."""
