"""When things happen: each moment of a game laid out in time, and the clock that runs it."""
