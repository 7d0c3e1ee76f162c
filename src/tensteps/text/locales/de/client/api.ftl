server-unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.
server-failed = Der Server hatte ein Problem. Versuch es noch einmal.
server-silent = Der Server antwortet nicht. Versuch es noch einmal.
player-changed-elsewhere = Ein anderer Tab hat geändert, wer hier spielt. Darum ist nichts passiert.

part-loading = Lädt …
part-reload = Neu laden
page-outdated = Diese Seite ist veraltet. Lade sie neu, um weiterzumachen.
