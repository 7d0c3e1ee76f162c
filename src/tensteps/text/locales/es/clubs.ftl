refused-no-such-club = Ese club no existe. Si cambiaron su enlace, pide el nuevo.
refused-not-member = Solo los miembros de este club pueden hacer eso.
refused-not-owner = Solo quien administra el club puede hacer eso.
refused-no-such-member = No es ninguno de los otros miembros de este club.
refused-club-full = Este club tiene { $most } miembros, que es el límite.
refused-too-many-clubs = Estás en { $most } clubes, que es el límite. Sal antes de alguno.
refused-club-table-public = La mesa de un club siempre es privada.
refused-club-from-public-table = Solo una mesa privada puede convertirse en un club.
refused-club-before-end = Una mesa puede convertirse en un club cuando termina su partida.
refused-club-too-new = Las reglas habituales de este club necesitan una versión más nueva del sitio. Inténtalo dentro de un rato.

notice-club-game-title = { $club }
notice-club-game-body = { $name } abrió una partida. ¡Ven a jugar!
