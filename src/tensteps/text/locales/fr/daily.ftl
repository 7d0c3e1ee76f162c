refused-daily-bad-date = Ce n’est pas une date. Donnez l’année, le mois et le jour, comme dans { $example }.
refused-daily-not-yet = Ce jour n’a encore commencé nulle part : la dernière donne est celle du { $latest }. Vérifiez la date de votre appareil.
refused-daily-too-old = Ce jour n’a pas de donne : la première est celle du { $first }.
refused-daily-no-practice-yet = Tout le monde n’a qu’un essai pour cette donne. Vous pourrez vous y entraîner quand la journée sera finie partout.
