## Failures that the server cannot word itself

server-unreachable = The server cannot be reached. Check your connection and try again.
server-failed = The server had a problem. Try again.
server-silent = The server did not answer. Try again.
player-changed-elsewhere = Another tab has changed who is playing here, so nothing was done.

## Loading a part of the app

part-loading = Loading…
part-reload = Reload
page-outdated = This page is out of date. Reload it to go on.
