"""The screens, by part of the evening. None opens another: each answers with a route."""
