"""What comes of it: balances, feats, awards, and earlier evenings."""
