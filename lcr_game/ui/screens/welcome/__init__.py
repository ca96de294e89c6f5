"""Before anyone sits down."""
