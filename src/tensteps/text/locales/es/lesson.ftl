lesson-goal-title = Tu objetivo
lesson-goal = Reúne lo que ves arriba: tres cartas del mismo número, dos veces. Un objetivo así se llama fase.

lesson-near-title = Tus cartas
lesson-near = Tu mano está abajo. Las cartas marcadas son las que más te acercan al objetivo, y tu asiento muestra lo que falta.

lesson-draw-title = Roba
lesson-draw = Cada turno empieza con una carta nueva. Toca el mazo, que está boca abajo.

lesson-set-title = Un trío
lesson-set = ¡Tres onces! Tres cartas del mismo número, de cualquier color, son un trío. Tu fase necesita uno más.

lesson-discard-title = Descarta
lesson-discard = Cada turno termina tirando una carta al montón de descartes, el pozo. Toca el 6 verde y luego «Descartar».

lesson-rival-title = Turno de { $rival }
lesson-rival = { $rival } hace lo mismo: roba una carta y descarta otra.

lesson-take-title = Toma del pozo
lesson-take = { $rival } tiró un 1, y tú tienes otro. Puedes tomarlo en vez de robar: tócalo, está junto al mazo.

lesson-discard-again-title = Ya tienes dos
lesson-discard-again = Con otro 1 tendrás tu segundo trío. Termina tu turno: toca el 7 azul y luego «Descartar».

lesson-rival-again-title = Turno de { $rival }
lesson-rival-again = El asiento de cada rival muestra qué tomó y qué tiró.

lesson-draw-again-title = Tu turno
lesson-draw-again = El 9 verde no te sirve para tu fase, así que roba del mazo.

lesson-wild-title = Un comodín
lesson-wild = ¡Qué suerte! Un comodín vale por cualquier número de cualquier color. Puede ser tu tercer 1.

lesson-lay-title = Baja tu fase
lesson-lay = Ya tienes los dos tríos: ponlos en la mesa. Toca «Bajar fase» y luego «Bajar estas cartas».

lesson-down-title = Fase bajada
lesson-down = Ahora deshazte cuanto antes de las demás cartas. Termina tu turno: descarta el 8 amarillo.

lesson-rival-lays-title = Turno de { $rival }
lesson-rival-lays = { $rival } tiene que hacer otra fase, ¡y tu 8 la completa!

lesson-draw-when-down-title = Tu turno
lesson-draw-when-down = Cada turno sigue empezando con una carta nueva. Roba del mazo.

lesson-add-title = Añade una carta
lesson-add = Con tu fase bajada, puedes añadir cartas a cualquier grupo. Toca el 11 amarillo y luego tu trío de onces.

lesson-run-title = Una escalera
lesson-run = 5, 6, 7, 8 es una escalera: números seguidos, de cualquier color. Crece por ambos lados. Toca tu 4 y la escalera de { $rival }.

lesson-skip-title = Un Salto
lesson-skip = A { $rival } solo le quedan tres cartas. Descarta tu Salto y perderá un turno.

lesson-skipped-title = Te toca otra vez
lesson-skipped = { $rival } perdió su turno. Roba del mazo.

lesson-add-all-title = Más rápido
lesson-add-all = Tu 9 encaja en la escalera, y después también tu 10. Toca «Añadir todas».

lesson-out-title = Cierra
lesson-out = La ronda termina en cuanto alguien se queda sin cartas. ¡Descarta la última!

lesson-points-title = Los puntos son malos
lesson-points = ¡Cerraste! Las cartas que quedan en la mano cuestan puntos: { $rival } suma { $points } y tú ninguno.

lesson-climb-title = Sube los peldaños
lesson-climb = Quien bajó su fase sube un peldaño y pasa a la siguiente. Los demás repiten la suya en la próxima ronda. Gana quien llega primero a la cima; si hay empate, quien tenga menos puntos.
