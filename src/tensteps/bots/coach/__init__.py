"""The coach: it judges a seat's decisions by what that seat could see. See docs/coach.md.

`judging` needs NumPy. `verdicts` and `summary` do not, so a server can read reviews without it.
"""
