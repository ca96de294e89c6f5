"""What every part but the engine may use: assets, the language, names and refusals."""
