faces-choose = Choisissez votre avatar
faces-change = Changer d’avatar. Actuellement : { faces-name }
faces-taken = Pris
faces-name =
    { $face ->
        [fox] Renard
        [panda] Panda
        [frog] Grenouille
        [owl] Hibou
        [cat] Chat
        [dog] Chien
        [rabbit] Lapin
        [lion] Lion
        [pig] Cochon
        [penguin] Pingouin
        [koala] Koala
        [monkey] Singe
        [elephant] Éléphant
        [chick] Poussin
        [cow] Vache
       *[octopus] Pieuvre
    }
