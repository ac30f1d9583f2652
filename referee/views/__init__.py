"""From state to what a front end shows or offers, as plain values."""
