site-name = Ten Steps
page-number = { $number }
preview-picture = Zehn Karten steigen auf einem grünen Tisch zehn Stufen hinauf

screen-headline =
    { $screen ->
        [table] Spiel mit bei { site-name }
        [replay] Eine Partie { site-name }, Zug um Zug
        [club] Komm in unseren Club bei { site-name }
       *[other] { site-name }
    }
screen-description =
    { $screen ->
        [table] Öffne den Link, um mitzuspielen oder zuzuschauen. Kostenlos, ohne Anmeldung und Werbung.
        [replay] Sieh dir den Rückblick an, finde heraus, wer Glück hatte, und prüfe das Mischen.
        [club] Öffne den Link, um beizutreten: ein Ort für unsere Spiele, unsere Tabelle und unseren Chat. Kostenlos, ohne Anmeldung und Werbung.
       *[other] Ein kostenloses Rommé-Spiel in zehn Phasen. Spiel mit Freunden oder gegen die KI, ohne Anmeldung und Werbung.
    }

no-script = { site-name } braucht JavaScript, um Karten zu geben. Diese Seiten gehen auch ohne:
old-browser = Dieser Browser ist zu alt für { site-name }
old-browser-ios = Aktualisiere ein iPhone oder iPad auf iOS 16.2 oder neuer: Öffne „Einstellungen“, dann „Allgemein“, dann „Softwareupdate“.
old-browser-others = Nimm sonst Chrome oder Edge 111, Firefox 121, Safari 16.2 oder etwas Neueres.
old-browser-rules = Spielregeln lesen

home-profile = Profil
home-sign-in = Anmelden
home-links = Über das Spiel
home-pitch = Sammle Drillinge und Folgen. Schaff die Phasen. Sei zuerst oben.
home-play = Jetzt spielen
home-game = 2 normale KI-Gegner, ca. 10 Minuten
home-learn = In 3 Minuten lernen
home-friends = Mit Freunden spielen
home-free = Kostenlos, ohne Anmeldung und Werbung.
home-more = Mehr
home-code = Tischcode
home-pad = Punkteblock
home-new-club = Club gründen
home-lobby = Offene Tische
home-lesson = Lektion
home-no-script = Schalte zum Spielen JavaScript ein.

page-rules-label = Regeln
page-rules-title = Spielregeln
page-rules-summary = Vom ersten Geben bis zur obersten Stufe.
page-card-label = Phasen
page-card-title = Phasenkarte
page-card-summary = Ein Blatt zum Ausdrucken für den Tisch.
page-faq-label = FAQ
page-faq-title = Fragen
page-faq-summary = Kurze Antworten, auch auf Streitfragen.
page-strategy-label = Taktik
page-strategy-title = So gewinnst du
page-strategy-summary = Fünf gute Gewohnheiten und die Chancen.
page-history-label = Herkunft
page-history-title = Herkunft
page-history-summary = Woher das Spiel kommt.

frame-title = { $page } · { site-name }
frame-title-with-rules = { $page } · { $rules } · { site-name }
frame-description = { site-name }, ein kostenloses Rommé-Spiel in zehn Phasen. { $title }: { $summary }
frame-to-table = Zum Tisch
frame-play = Spielen
frame-trademark = { site-name } ist ein kostenloses, unabhängiges Spiel aus der Familie von Phase 10. Phase 10 ist eine Marke von Mattel. Mattel ist daran nicht beteiligt.

shown-choice = Welche Regeln
shown-table = Tisch { $code }
shown-preset = Regeln „{ $preset }“
shown-house-rules = Hausregeln

article-table = An diesem Tisch
article-changes = Was anders ist
article-stake =
    { $chips ->
        [0] Es geht nicht um Chips.
        [one] Der Einsatz ist { $chips } Chip.
       *[other] Der Einsatz ist { $chips } Chips.
    }
article-slow-clock =
    Dies ist ein mehrtägiges Spiel. Du hast für jeden Zug { $unit ->
        [day]
            { $count ->
                [one] einen Tag
               *[other] { $count } Tage
            }
        [hour]
            { $count ->
                [one] eine Stunde
               *[other] { $count } Stunden
            }
       *[minute] { $count } Minuten
    } Zeit.
article-clock = Spielen zwei oder mehr Menschen, macht nach { $seconds } Sekunden eine KI deinen Zug.
article-pause = Wer mitspielt, kann das Spiel pausieren und fortsetzen.
article-hints-for =
    { $count ->
        [one] Eine Person darf sich Tipps holen.
       *[other] { $count } Personen dürfen sich Tipps holen.
    }
article-no-changes = Es gelten die Standardregeln.
article-contents = Auf dieser Seite
article-to-table = Zurück zum Tisch
article-play-these = Mit diesen Regeln spielen
article-play = Eine Partie spielen
article-print = Phasen drucken

places-of-the-rest =
    { $phases ->
        [1] Die Übrigen werden nach den wenigsten Punkten platziert.
       *[other] Die Übrigen werden nach den meisten geschafften Phasen platziert, dann nach den wenigsten Punkten.
    }
places-when-stopped =
    { $by ->
       *[phases] Vorn liegt dann, wer die meisten Phasen geschafft hat. Bei Gleichstand entscheiden die wenigsten Punkte.
        [points] Vorn liegt dann, wer die wenigsten Punkte hat.
    }
stop-asks-finishers = Wer schon im Ziel ist, wird auch gefragt. Ohne Einsatz wird darauf aber nur { $minutes } Minuten gewartet, in einem mehrtägigen Spiel so lange, wie ein Zug dauern darf.
stopped-after-finishing = Wer schon im Ziel ist, behält die Platzierung.
stopped-before-a-playoff = Nach einem vorzeitigen Ende gibt es kein Stechen, und ein Stechen lässt sich nicht vorzeitig beenden.
leaving-a-playoff = Während eines Stechens hat nur noch etwas zu zahlen, wer daran teilnimmt.

paper-print = Drucken
paper-no-script = Wähle zum Ausdrucken „Drucken“ im Menü deines Browsers.
paper-players = { $fewest } bis { $most } Personen mit je { $cards } Karten.
paper-turn = Zieh eine Karte, leg deine ganze Phase aus, wenn du kannst, und wirf ab.
paper-groups = Ein Satz (z. B. ein Drilling) besteht aus gleichen Zahlen, eine Folge aus Zahlen in einer Reihe.
paper-stop = Wollt ihr früher aufhören, vereinbart eine letzte Runde.
paper-latecomer = Nachzügler beginnen mit den wenigsten Phasen und den meisten Punkten aller, die noch spielen.
paper-wilds = Ein Joker ersetzt jede Zahlenkarte. Keine Gruppe besteht nur aus Jokern.

picture-wild = J
picture-skip = Aus{ "\u00AD" }setzen
picture-row = { $most }, { $next }
picture-allowed = Erlaubt.
picture-not-allowed = Nicht erlaubt.
picture-points = Bleibst du auf diesen fünf Karten sitzen, bekommst du <b>{ $points }</b> Punkte.
picture-place =
    { $place ->
        [1] Platz 1
        [2] Platz 2
        [3] Platz 3
       *[4] Platz 4
    }
picture-payouts = Zu viert, bei einem Einsatz von { $stake }.

trial-caption = Im Test
trial-question =
    { $tip ->
        [discards] Was, wenn eine KI abwirft, ohne darauf zu achten, was ihr Gegner sammelt?
        [wilds] Was, wenn eine KI einen Joker zurückhält, bis ihr Gegner ausgelegt hat?
        [shedding] Was, wenn eine KI nur an ihre eigenen Gruppen anlegt?
       *[skips] Was, wenn eine KI jede Aussetzen-Karte sofort abwirft?
    }
trial-verdict =
    { $verdict ->
        [costly] Sie verliert viel öfter.
        [harmful] Sie verliert öfter.
        [slight] Sie verliert etwas öfter.
       *[unclear] Es macht keinen klaren Unterschied.
        [helpful] Überraschung: Sie schneidet besser ab.
    }
trial-percent = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) } %
trial-result = Sie gewann { $share } von { $games } Spielen gegen eine Kopie ohne diese Gewohnheit.
trial-interval = Die Linie steht für ein ausgeglichenes Duell. Rechnet man das Glück ein, liegt der wahre Wert wohl zwischen { $low } und { $high }.
odds-phase = Phase
odds-chance = Chance
odds-percent = { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) } %
odds-one-in = 1 von { $deals }

error-page-title =
    { $code ->
        [not-found] Seite nicht gefunden
        [no-such-table] Tisch nicht gefunden
        [bad-rules] Diese Regeln gehen nicht
        [too-many] Einen Moment, bitte
       *[other] Das hat nicht geklappt
    }
error-page-summary = Hier heißt es leider: einmal aussetzen.
error-page-advice = Hast du diesen Link von jemandem bekommen, lass ihn dir noch einmal schicken. Warst du in einem Spiel, führt dich die Startseite dorthin zurück.
error-page-home = Zur Startseite
error-page-rules = Regeln lesen

address-parameter = „{ $name }“
address-several-parameters = Diese Adresse enthält { $parameters }. Gib nur eines davon an.
address-unknown-preset = Es gibt keine Regeln namens „{ $name }“. Versuch es mit { $presets }.
address-too-long = Die Regeln in einer Adresse haben höchstens { NUMBER($bytes, useGrouping: 0) } Bytes.
address-unreadable = Dieser Link wurde gekürzt oder verändert, darum sind seine Regeln nicht lesbar.
address-unplayable = Danach kann kein Tisch spielen ({ $reason }).
