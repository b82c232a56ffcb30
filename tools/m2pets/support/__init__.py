"""`m2pets pet`, `doctor`, `backup` and `restore`: their options and output. m2pets-support does the work."""
