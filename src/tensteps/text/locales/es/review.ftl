review-no-such-decision = No hubo ninguna jugada en ese momento de la ronda.
review-rival-sealed = Las cartas de tu rival siguen ocultas hasta que el día termine en todo el mundo.
review-reason-unknown = El entrenador comparó las dos jugadas según lo que se veía en ese momento.
