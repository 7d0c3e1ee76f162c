home-tagline = Reúne tríos y escaleras. Supera las fases. Llega primero a la cima.
home-play-now = Jugar ahora
home-learn = Aprender en 3 minutos
home-play-with-friends = Jugar con amigos
home-free = Gratis, sin registro y sin anuncios.
home-more = Más
home-score-pad = Libreta
home-start-club = Crear un club
home-public-tables = Mesas públicas
home-lesson = Lección

## The choice of rivals and length

home-game =
    { $count ->
        [one] { $count } rival IA, nivel { home-game-level }, unos { $minutes } min
       *[other] { $count } rivales IA, nivel { home-game-level }, unos { $minutes } min
    }
home-game-level =
    { $level ->
        [easy] fácil
       *[normal] normal
        [expert] experto
    }
home-game-title = Tu partida
home-game-note = { $phases } fases duran unos { $minutes } minutos. Las IA no ven las cartas ocultas, en ningún nivel.
home-start = Empezar la partida
home-other-rules = Elegir otras reglas

## Joining a table by its code

home-code-title = Únete a una mesa
home-code-label = Código de mesa
home-code-go = Ir
home-code-missing = Escribe el código que muestra la pantalla de quien te invita.
home-code-pair = Entrar con un código de otro dispositivo
