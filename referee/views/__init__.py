"""From the state to what a front end shows or offers.

A view is a NamedTuple of strings, numbers, flags and tuples. Its words are in the speaker's language, and
its codes in none. Front ends and reports only draw views: the rules are consulted here and below.
"""
