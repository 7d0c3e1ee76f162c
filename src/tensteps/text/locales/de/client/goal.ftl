goal-title = Phasen und Regeln
goal-spoken = Deine Aufgabe ist Phase { $number }: { $phase }.
goal-spoken-stake = Der Einsatz ist { chips }.
goal-number =
    { $of ->
        [playoff] Stechen
        [phase] Phase
       *[hand] Runde
    }
goal-of = /{ $phases }

guide-done = geschafft
guide-on-this-phase = In dieser Phase: { $names }
guide-rules = Regeln an diesem Tisch
guide-house-rule = <b>Hausregel: </b>{ $rule }
guide-clock =
    { $slow ->
        [true] Nach { FORM($length, "dat") } macht eine KI deinen Zug. Nach drei Zügen in Folge vertritt sie dich, bis du zurück bist.
       *[false] Nach { FORM($length, "dat") } macht eine KI deinen Zug.
    }
guide-hints-on = Tipps sind an.
guide-hints-off = Tipps sind aus.
guide-ai-is-fair = Die KI sieht keine verdeckten Karten.
guide-step-draw = <b>Ziehen</b> Nimm eine Karte
guide-step-lay = <b>Auslegen</b> Die Phase, wenn du kannst
guide-step-add =
    { $hit ->
        [next-turn] <b>Anlegen</b> Wenn du in einem früheren Zug ausgelegt hast
       *[other] <b>Anlegen</b> Sobald du ausgelegt hast
    }
guide-step-discard = <b>Abwerfen</b> Gib eine Karte ab
guide-climbing =
    { $advance ->
        [always] Nach jeder Runde steigen alle eine Stufe höher. Wer auslegt, wird Karten los.
       *[other]
            { $finish ->
                [go-out] Wer die Phase auslegt, steigt eine Stufe höher. Für die oberste muss jemand in der letzten Phase auch alle Karten loswerden.
               *[other] Wer die Phase auslegt, steigt eine Stufe höher.
            }
    }
guide-basics = { guide-climbing } Die Runde endet, wenn jemand keine Karten mehr hat, und übrige Karten kosten Punkte. Ein <b>Satz</b> (etwa ein Drilling) besteht aus gleichen Zahlen, eine <b>Folge</b> aus Zahlen in einer Reihe. Ein <b>Joker</b> steht für jede Zahlenkarte. Die Karten im Bild sind nur Beispiele.
