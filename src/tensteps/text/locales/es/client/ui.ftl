site-name = Ten Steps
sheet-back = Volver
sheet-close = Cerrar
screen-details = Detalles
copy-share = Compartir
copy-copy = Copiar
copy-copied = Copiado

## Links to the pages that teach the game

links-label = Sobre el juego
links-rules = Reglas
links-card = Fases
links-faq = Dudas
links-strategy = Estrategia
links-history = Historia

## Chips

chips =
    { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }
stake-label = Apuesta: { chips }
stake-explained = Cada jugador paga { chips } a cada uno que quede por delante.
winnings =
    { $sign ->
        [-1] −{ chips }
        [1] +{ chips }
       *[0] { chips }
    }

## The staircase of phases

ladder-label = La subida. { $climbers }
ladder-climber = { $name }: { $done } de { $steps }
