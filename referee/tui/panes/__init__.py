"""The parts that screens are made of. Each draws plain segments, so users' text is never markup."""
