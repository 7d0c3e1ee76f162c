lesson-goal-title = Deine Aufgabe
lesson-goal = Sammle, was oben zu sehen ist: zweimal drei Karten mit gleicher Zahl. So eine Aufgabe heißt Phase.

lesson-near-title = Deine Karten
lesson-near = Unten ist deine Hand. Häkchen zeigen, welche Karten der Aufgabe am nächsten kommen. Dein Platz zeigt die Lücken.

lesson-draw-title = Ziehen
lesson-draw = Jeder Zug beginnt mit einer neuen Karte. Tippe auf den verdeckten Stapel.

lesson-set-title = Ein Drilling
lesson-set = Dreimal die 11! Gleiche Zahlen bilden einen Satz, die Farben sind egal. Dieser heißt Drilling, und du brauchst zwei.

lesson-discard-title = Abwerfen
lesson-discard = Am Ende jedes Zugs wirfst du eine Karte ab. Tippe auf die grüne 6, dann auf „Abwerfen“.

lesson-rival-title = { $rival } ist dran
lesson-rival = { $rival } macht es genauso: eine Karte ziehen, eine abwerfen.

lesson-take-title = Von der Ablage nehmen
lesson-take = { $rival } hat eine 1 abgeworfen, und du hast auch eine. Nimm sie, statt zu ziehen: Tippe sie neben dem Stapel an.

lesson-discard-again-title = Zwei Einsen
lesson-discard-again = Noch eine 1, und du hast den zweiten Drilling. Beende den Zug: Tippe auf die blaue 7, dann auf „Abwerfen“.

lesson-rival-again-title = { $rival } ist dran
lesson-rival-again = Am Platz der anderen siehst du, was sie genommen und abgeworfen haben.

lesson-draw-again-title = Du bist dran
lesson-draw-again = Die grüne 9 hilft deiner Phase nicht. Zieh also vom Stapel.

lesson-wild-title = Ein Joker
lesson-wild = Glück gehabt! Ein Joker steht für jede Zahl in jeder Farbe. Er kann deine dritte 1 sein.

lesson-lay-title = Leg deine Phase aus
lesson-lay = Du hast beide Drillinge, also ab auf den Tisch. Tippe auf „Auslegen“, dann auf „So auslegen“.

lesson-down-title = Deine Phase liegt
lesson-down = Werde jetzt schnell deine übrigen Karten los. Beende den Zug: Wirf die gelbe 8 ab.

lesson-rival-lays-title = { $rival } ist dran
lesson-rival-lays = { $rival } sammelt für eine andere Phase, und deine 8 macht sie komplett!

lesson-draw-when-down-title = Du bist dran
lesson-draw-when-down = Auch jetzt beginnt jeder Zug mit einer neuen Karte. Zieh vom Stapel.

lesson-add-title = Anlegen
lesson-add = Liegt deine Phase, darfst du an jede Gruppe anlegen. Tippe auf die gelbe 11, dann auf deinen Drilling mit der 11.

lesson-run-title = Eine Folge
lesson-run = 5, 6, 7, 8 ist eine Folge, in beliebigen Farben. Sie wächst an beiden Enden. Tippe auf deine 4, dann auf die Folge von { $rival }.

lesson-skip-title = Aussetzen
lesson-skip = { $rival } hat nur noch drei Karten. Wirf deine Aussetzen-Karte ab, dann setzt { $rival } einmal aus.

lesson-skipped-title = Gleich noch mal du
lesson-skipped = { $rival } musste aussetzen. Zieh vom Stapel.

lesson-add-all-title = So geht es schneller
lesson-add-all = Deine 9 passt an die Folge und danach auch deine 10. Tippe auf „Alles anlegen“.

lesson-out-title = Fertig werden
lesson-out = Die Runde endet, sobald jemand keine Karten mehr hat. Wirf deine letzte ab!

lesson-points-title = Punkte sind schlecht
lesson-points = Du bist fertig! Übrige Karten kosten Punkte: { $rival } bekommt { $points }, du keine.

lesson-climb-title = Stufe um Stufe
lesson-climb = Wer ausgelegt hat, steigt eine Stufe höher und spielt dann eine neue Phase. Die anderen versuchen ihre noch mal. Wer zuerst oben ist, gewinnt. Bei Gleichstand siegt, wer weniger Punkte hat.
