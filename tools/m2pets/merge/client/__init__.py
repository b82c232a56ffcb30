"""What goes into a game client: its source, its root folder, its locale folders and its text protos."""
