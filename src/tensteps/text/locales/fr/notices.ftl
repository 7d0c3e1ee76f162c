notice-turn = À vous de jouer
notice-nudge = { $name } attend votre coup
notice-turn-table = Manche { $hand } de votre partie avec { $others }.
notice-ended = Partie terminée
notice-ended-table = Découvrez le résultat de votre partie avec { $others }.

refused-push-service = Ce site ne peut pas envoyer de notifications par le service de ce navigateur.
refused-push-keys = Les clés de l’abonnement doivent être une clé publique P-256 et un secret de 16 octets, tous deux en base64url.
