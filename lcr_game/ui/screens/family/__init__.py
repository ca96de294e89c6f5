"""What outlasts an evening: its champions, its guests, and backups of both."""
