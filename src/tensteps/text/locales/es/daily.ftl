refused-daily-bad-date = Eso no es una fecha. Indica el año, el mes y el día, como en { $example }.
refused-daily-not-yet = Ese día aún no ha empezado en ningún lugar: la última partida es la del { $latest }. Revisa la fecha de tu dispositivo.
refused-daily-too-old = Ese día no tiene partida: la primera es la del { $first }.
refused-daily-no-practice-yet = Cada persona tiene un intento en esta partida. Podrás practicarla cuando el día termine en todo el mundo.
