reaction-well-played = Gut gespielt
reaction-good-luck = Viel Glück
reaction-thanks = Danke
reaction-ouch = Autsch
reaction-so-close = So knapp
reaction-good-game = Schönes Spiel
