faces-choose = Wähle dein Gesicht
faces-change = Gesicht ändern. Jetzt: { faces-name }
faces-taken = Belegt
faces-name =
    { $face ->
        [fox] Fuchs
        [panda] Panda
        [frog] Frosch
        [owl] Eule
        [cat] Katze
        [dog] Hund
        [rabbit] Hase
        [lion] Löwe
        [pig] Schwein
        [penguin] Pinguin
        [koala] Koala
        [monkey] Affe
        [elephant] Elefant
        [chick] Küken
        [cow] Kuh
       *[octopus] Krake
    }
