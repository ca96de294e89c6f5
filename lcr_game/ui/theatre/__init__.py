"""What any scene is put on with: a room, a camera and a timeline. It knows nothing of a game."""
