review-no-such-decision = No move was made at that point of the hand.
review-rival-sealed = Your rival’s cards stay hidden until the day is over everywhere.
# In the place of a stored reason that this release has no words for.
review-reason-unknown = The coach compared the two moves by what could be seen at the time.
