offline-page-title = { offline-title } · { site-name }
offline-title = Pas de connexion
offline-note = Vous êtes hors ligne, ou le site est indisponible un moment. Vos parties sont enregistrées, et cette page reviendra toute seule.
