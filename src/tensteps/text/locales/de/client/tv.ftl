tv-offer = Auf dem TV zeigen
tv-title = { $code } auf dem TV
tv-scan-join = Scannen und mitspielen
tv-scan-watch = Scannen und zuschauen
tv-scan-results = Scannen fürs Ergebnis
tv-scan-follow = Scannen und mitlesen
tv-free-seat = Freier Platz
tv-host-starts = { $host } kann das Spiel starten.
tv-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
tv-turn = { $name } ist dran
tv-playoff = Stechen
tv-waiting-for-many = Warten auf { $count } Personen …
tv-stop-asked = Jemand möchte das Spiel beenden. Antworte auf deinem Handy.
