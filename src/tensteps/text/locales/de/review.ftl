review-no-such-decision = An dieser Stelle der Runde wurde kein Zug gemacht.
review-rival-sealed = Die Karten deines Gegners bleiben verdeckt, bis der Tag überall vorbei ist.
review-reason-unknown = Der Coach hat beide Züge danach verglichen, was damals zu sehen war.
