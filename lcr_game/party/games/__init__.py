"""What is played: the records of an evening, and what they add up to."""
