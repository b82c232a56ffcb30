"""`m2pets play`: commands, and how their results are shown."""
