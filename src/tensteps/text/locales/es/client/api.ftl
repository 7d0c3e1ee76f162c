server-unreachable = No se puede conectar con el servidor. Revisa tu conexión e inténtalo de nuevo.
server-failed = El servidor tuvo un problema. Inténtalo de nuevo.
server-silent = El servidor no respondió. Inténtalo de nuevo.
player-changed-elsewhere = Otra pestaña cambió quién juega aquí, así que no se hizo nada.

part-loading = Cargando…
part-reload = Recargar
page-outdated = Esta página está desactualizada. Recárgala para seguir.
