"""The end of an evening: the grand final, the ceremony, and who pays whom."""
