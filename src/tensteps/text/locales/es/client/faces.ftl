faces-choose = Elige tu cara
faces-change = Cambia tu cara. Ahora: { faces-name }
faces-taken = En uso
faces-name =
    { $face ->
        [fox] Zorro
        [panda] Panda
        [frog] Rana
        [owl] Búho
        [cat] Gato
        [dog] Perro
        [rabbit] Conejo
        [lion] León
        [pig] Cerdito
        [penguin] Pingüino
        [koala] Koala
        [monkey] Mono
        [elephant] Elefante
        [chick] Pollito
        [cow] Vaca
       *[octopus] Pulpo
    }
