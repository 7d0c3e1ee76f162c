lesson-label = Lektion
lesson-progress = Fortschritt der Lektion
lesson-loading = Lektion wird vorbereitet …
lesson-next = Weiter
lesson-restart = Lektion neu starten
lesson-leave = Lektion verlassen
lesson-not-that = Versuch es anders

lesson-cost-low = 1 bis 9 <b>5 Punkte</b>
lesson-cost-high = 10 bis 12 <b>10 Punkte</b>
lesson-cost-skip = Aussetzen <b>15 Punkte</b>
lesson-cost-wild = Joker <b>25 Punkte</b>

lesson-next-phase = So sieht Phase { $number } aus
lesson-need = { $need }: { $pattern }
lesson-play-note = Ein kurzes Spiel hat { $steps } Stufen und beginnt mit Phase 1.
lesson-play = Kurzes Spiel starten
