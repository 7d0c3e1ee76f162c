pair-title = Deine anderen Geräte
pair-title-stranger = Mit Code anmelden
pair-subtitle = Dein Name, deine Chips und Spiele auf jedem Gerät, ohne Passwort.
pair-show-title = Anderes Gerät anmelden
pair-show = Code zeigen
pair-bring-title = Dieses Gerät anmelden
pair-bring-how = Öffne dein Profil auf dem Gerät, auf dem du schon spielst. Tippe auf „{ profile-pair }“, dann auf „{ pair-show }“.
pair-bring-label = Code vom anderen Gerät
pair-bring = Code verwenden
pair-cancel = Abbrechen
pair-ended = Dieser Code ist abgelaufen, widerrufen oder ersetzt.

pair-code-title = Scannen oder eintippen
pair-qr-code = QR-Code, der ein anderes Gerät anmeldet
pair-code-how = Richte die Kamera des anderen Geräts auf das Bild. Oder öffne dort <b>{ $address }</b> und gib den Code ein.
pair-code-how-in-app = In einer App auf dem Home-Bildschirm tippst du auf „{ screen-sign-in }“, dann auf „{ profile-use-code }“. Hat sie schon ein Profil, beginne dort mit „{ profile-other-account }“.
pair-code-life =
    Der Code ist nur für dich und gilt einmal, { $minutes ->
        [one] eine Minute
       *[other] { $minutes } Minuten
    } lang.
pair-ask-title = Zeigt dein anderes Gerät diese Zahl?
pair-ask-caution = Es möchte angemeldet werden. Stimm nur zu, wenn es deins ist und vor dir liegt. Wer es hat, kann als { $name } spielen, deine Chats lesen und deine Chips setzen.
pair-ask-yes = Ja, es zeigt { $number }
pair-ask-no = Nein, ablehnen
pair-unknown-device = Ein unbekanntes Gerät
pair-confirmed = Mach jetzt am anderen Gerät weiter
pair-confirmed-note = Es fragt, ob es sich als { $name } anmelden soll. Stimm auch dort zu.
pair-done = Dein anderes Gerät ist angemeldet
pair-done-note = Du bist auf beiden { $name }. In deinem Profil kannst du es wieder abmelden.
pair-lapsed = Dieser Code gilt nicht mehr
pair-show-again = Neuen Code zeigen

pair-join-title = Als { $name } anmelden?
pair-join-number = Es zeigt auch diese Zahl.
pair-join-caution = Nur wenn du das bist. Hat dich jemand hergeschickt, brich ab.
pair-join-whose = Das Gerät, von dem der Code stammt, zeigt dieselbe Zahl. Auf beiden bist du dann { $name }, mit denselben Spielen, Chats und Chips.
pair-join-replaces =
    Auf diesem Gerät bist du dann nicht mehr { $name } mit { $chips ->
        [one] { $chips } Chip
       *[other] { $chips } Chips
    }.
pair-join-agree = Als { $name } anmelden
pair-join-agree-guest = Anmelden und alles verlieren
pair-join-waiting = Stimm jetzt am anderen Gerät zu
pair-join-next = Dieses ist dann als { $name } angemeldet.
