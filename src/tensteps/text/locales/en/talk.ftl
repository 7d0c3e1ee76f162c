### Messages in clubs and at private tables.

refused-talk-in-public = A public table has no chat, only the set phrases.
refused-talk-busy = That could not be saved just now. Try again.
refused-message-empty = Write something first.
refused-message-too-long = A message can have at most { $most } characters.
refused-message-lines = A message can have at most { $most } lines.
refused-message-controls = A message cannot have control characters in it.
refused-no-such-message = That is not the number of a message.
refused-not-author = You can delete only your own messages.
refused-link-not-owner = Only the club’s owner can pin a link.
refused-link-too-long = A link can have at most { $most } characters.
refused-link-not-https = Paste a link like https://meet.example.com/family, with no spaces, user name or password in it.

## Push notices

notice-message-in-club = { $name } in { $club }
notice-message-at-table = { $name } at your table
