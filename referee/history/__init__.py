"""A battle's log: the lines that count, and corrections to them."""
