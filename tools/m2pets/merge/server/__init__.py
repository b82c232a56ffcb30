"""What goes into a game server: its source, and its data folder."""
