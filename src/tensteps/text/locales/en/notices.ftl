## What a phone shows

notice-turn = Your turn
notice-nudge = { $name } is waiting for your move
notice-turn-table = Hand { $hand } of your game with { $others }.
notice-ended = Game over
notice-ended-table = See how your game with { $others } ended.

## Refusals

refused-push-service = This site cannot send notifications through this browser’s push service.
refused-push-keys = The subscription’s keys must be a P-256 public key and a secret of 16 bytes, both in base64url.
