# A label keeps its capital, since it may begin with a noun.
choice-summary = { $title }: { $label }

option-order-title = Reihenfolge der Phasen
option-order-label =
    { $value ->
       *[fixed] Fest
        [free] Beliebig
    }
option-order-sentence =
    { $value ->
       *[fixed]
            { $phases ->
                [1] Alle spielen dieselbe Phase.
               *[other] Die Phasen werden der Reihe nach gespielt.
            }
        [free]
            { $phases ->
                [1] Es steht nur eine Phase zur Wahl.
               *[other] In jeder Runde wählst du eine Phase, die du noch nicht geschafft hast.
            }
    }
option-order-house-rule = Freie Phasenwahl

option-points-title = Zahlenkarten kosten
option-points-label =
    { $value ->
       *[standard] 5 oder 10
        [face] Aufgedruckte Zahl
    }
option-points-sentence =
    { $value ->
       *[standard] Die Karten 1 bis 9 kosten 5 Punkte, 10 bis 12 kosten 10, eine Aussetzen-Karte 15 und ein Joker 25.
        [face] Eine Zahlenkarte kostet ihre Zahl in Punkten, eine Aussetzen-Karte 15 und ein Joker 25.
    }

option-skip-title = Wer aussetzt
option-skip-label =
    { $value ->
       *[chosen] Freie Wahl
        [next] Nächste Person
    }
option-skip-sentence =
    { $value ->
       *[chosen] Wer eine Aussetzen-Karte abwirft, bestimmt, wer aussetzt.
        [next] Nach einer Aussetzen-Karte setzt aus, wer als Nächstes dran wäre.
    }

option-hit-title = Anlegen nach dem Auslegen
option-hit-label =
    { $value ->
       *[same-turn] Sofort
        [next-turn] Nächster Zug
    }
option-hit-sentence =
    { $value ->
       *[same-turn] Du darfst an Gruppen anlegen, sobald deine Phase ausliegt.
        [next-turn] Du legst nur die Phase aus und darfst ab deinem nächsten Zug anlegen.
    }

option-hit_from-title = Bei anderen anlegen
option-hit_from-label =
    { $count ->
        [0] Von Anfang an
       *[other] Nach { phase-count.dat }
    }
option-hit_from-sentence =
    { $allowed ->
       *[always] Du darfst an alle Gruppen anlegen, auch an fremde.
        [later] Bis du { phase-count } geschafft hast, darfst du nur an deine eigenen Gruppen anlegen.
        [playoff] Du darfst nur an deine eigenen Gruppen anlegen, außer in einem Stechen, wenn du schon im Ziel bist.
        [never] Du darfst das ganze Spiel über nur an deine eigenen Gruppen anlegen.
    }
option-hit_from-house-rule =
    { $order ->
       *[fixed] Bei anderen anlegen erst ab Phase 5
        [free] Bei anderen anlegen erst ab deiner fünften Phase
    }

option-finish-title = Fürs Ziel
option-finish-label =
    { $value ->
       *[lay] Auslegen reicht
        [go-out] Alle Karten weg
    }
option-finish-sentence =
    { $value ->
       *[lay]
            { $advance ->
                [always] Du musst eine Phase nicht auslegen, um weiterzukommen.
               *[lay]
                    { $phases ->
                        [1] Um ins Ziel zu kommen, reicht es, die Phase auszulegen.
                       *[other] Um ins Ziel zu kommen, reicht es, deine letzte Phase auszulegen.
                    }
            }
        [go-out]
            { $phases ->
                [1] Die ausgelegte Phase zählt nur, wenn jemand alle Karten loswird.
               *[other] Deine letzte Phase zählt nur, wenn du alle Karten loswirst oder das jemandem gelingt, der auch in der letzten Phase ist.
            }
    }

option-winner-title = Es gewinnt
option-winner-label =
    { $value ->
       *[first] Zuerst im Ziel
        [lowest-score] Wenigste Punkte
    }
option-winner-sentence =
    { $advance ->
        [always] Wer die wenigsten Punkte hat, gewinnt.
       *[lay]
            { $value ->
               *[first]
                    { $ending ->
                       *[finish] Wer zuerst im Ziel ist, gewinnt. Schaffen es mehrere in derselben Runde, entscheiden die wenigsten Punkte.
                        [either] Wer zuerst im Ziel ist, gewinnt, sonst wer die meisten Phasen geschafft hat. Bei Gleichstand entscheiden die wenigsten Punkte.
                        [hands] Wer die meisten Phasen geschafft hat, gewinnt. Bei Gleichstand entscheiden die wenigsten Punkte.
                    }
                [lowest-score] Am Ende gewinnt, wer die wenigsten Punkte hat. Bei Gleichstand entscheiden die meisten geschafften Phasen.
            }
    }

option-places-title = Spielende
option-places-label =
    { $value ->
       *[1] Jemand im Ziel
        [3] Drei im Ziel
    }
option-places-sentence =
    { $ending ->
        [hands] Die Runden gehen aus, bevor jemand ins Ziel kommen kann.
        [either]
            { $value ->
               *[1] Das Spiel endet, wenn jemand im Ziel ist oder die Runden ausgehen.
                [3] Gespielt wird, bis drei im Ziel sind, weniger als zwei übrig sind oder die Runden ausgehen.
            }
       *[finish]
            { $advance ->
                [always] Für jede Phase gibt es eine Runde, und alle kommen zusammen ins Ziel.
               *[lay]
                    { $value ->
                       *[1] Das Spiel endet nach der Runde, in der jemand ins Ziel kommt.
                        [3] Gespielt wird, bis drei im Ziel oder weniger als zwei übrig sind.
                    }
            }
    }
option-places-house-rule = Weiterspielen, bis drei im Ziel sind

option-tie-title = Gleichstand auf Platz 1
option-tie-label =
    { $value ->
       *[share] Geteilter Sieg
        [playoff] Stechen
    }
option-tie-sentence =
    { $value ->
       *[share] Wer gleichauf liegt, teilt sich den Platz.
        [playoff] Bei Gleichstand auf Platz 1 entscheidet eine weitere Runde als Stechen.
    }

option-hands-title = Zahl der Runden
option-hands-label =
    { $value ->
        [null] Unbegrenzt
       *[other] { $value }
    }
option-hands-sentence =
    { $value ->
        [null] Es gibt so viele Runden, wie bis zum Ziel nötig sind.
        [1]
            { $tie ->
               *[share] Das Spiel dauert eine Runde.
                [playoff] Das Spiel dauert eine Runde, ein Stechen nicht mitgezählt.
            }
       *[other]
            { $tie ->
               *[share] Das Spiel hat höchstens { $value } Runden.
                [playoff] Das Spiel hat höchstens { $value } Runden, ein Stechen nicht mitgezählt.
            }
    }

option-advance-title = Wer vorrückt
option-advance-label =
    { $value ->
       *[lay] Wer auslegt
        [always] Alle
    }
option-advance-sentence =
    { $value ->
       *[lay] Du rückst nur vor, wenn du deine Phase ausgelegt hast.
        [always] Nach jeder Runde rücken alle vor, ob ausgelegt oder nicht. Es entscheiden also die Punkte.
    }
option-advance-house-rule = Alle rücken vor

option-swap-title = Ein ausgelegter Joker
option-swap-label =
    { $value ->
       *[false] Bleibt
        [true] Ist tauschbar
    }
option-swap-sentence =
    { $value ->
       *[false] Ein Joker bleibt, wo er ausgelegt wurde.
        [true]
            { $allowed ->
               *[always] Nach dem Ziehen darfst du einen ausgelegten Joker nehmen, wenn du ihn durch die Karte ersetzt, für die er steht.
                [later] Nach dem Ziehen darfst du einen ausgelegten Joker nehmen, wenn du ihn durch die Karte ersetzt, für die er steht. Bis du { phase-count } geschafft hast, geht das nur in deinen eigenen Gruppen.
                [playoff] Nach dem Ziehen darfst du einen Joker aus deinen eigenen Gruppen nehmen, wenn du ihn durch die Karte ersetzt, für die er steht. In einem Stechen geht das in jeder Gruppe, wenn du schon im Ziel bist.
                [never] Nach dem Ziehen darfst du einen Joker aus deinen eigenen Gruppen nehmen, wenn du ihn durch die Karte ersetzt, für die er steht.
            }
    }
option-swap-house-rule = Joker tauschen

head-start-sentence =
    { $count ->
        [one] Eine Person hat einen Vorsprung und beginnt mit schon geschafften Phasen.
       *[other] { $count } Personen haben einen Vorsprung und beginnen mit schon geschafften Phasen.
    }
