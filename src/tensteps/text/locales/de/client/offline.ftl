offline-page-title = { offline-title } · { site-name }
offline-title = Keine Verbindung
offline-note = Du bist offline, oder die Website ist kurz nicht erreichbar. Deine Spiele sind gespeichert, und diese Seite kommt von selbst zurück.
