"""`m2pets rules report`: a page that shows what a rule set means for players."""
