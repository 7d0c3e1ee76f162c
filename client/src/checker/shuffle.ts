// The constructions of docs/shuffle.md and docs/matched-deal.md.
// Plain HTTP has no `crypto.subtle`, and that has no SHAKE.
import { sha256 } from "@noble/hashes/sha2.js";
import { shake256 } from "@noble/hashes/sha3.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const ALL_CARDS: string[] = [
  ...[..."RBGY"].flatMap((colour) =>
    Array.from({ length: 24 }, (_, place) => `${colour}${Math.floor(place / 2) + 1}`),
  ),
  ...Array(8).fill("W"),
  ...Array(4).fill("S"),
];

/** What decides every card of a game. */
export interface Dealing {
  seed: Uint8Array;
  isMatched: boolean;
}

export function commitmentTo(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

export function seedFrom(secret: string, nonces: string[]): Uint8Array {
  return sha256(concatBytes(utf8ToBytes("tensteps-seed"), hexToBytes(secret + nonces.join(""))));
}

export function firstDealer(seed: Uint8Array, seats: number): number {
  return below(seats, stream(seed, 0, 0));
}

/** Top card first, as `shuffled` gives them too. */
export function newDeck(seed: Uint8Array, hand: number): string[] {
  return shuffled(ALL_CARDS, seed, hand, 0);
}

/** Removes the card that this seat draws. In a matched deal, seat 1 draws from the bottom. */
export function takeFrom(deck: string[], seat: number, { isMatched }: Dealing): string | undefined {
  return isMatched && seat === 1 ? deck.pop() : deck.shift();
}

export function shuffled(cards: string[], seed: Uint8Array, hand: number, turns: number): string[] {
  const nextByte = stream(seed, hand, turns);
  const row = [...cards];
  for (let last = row.length - 1; last > 0; last--) {
    const other = below(last + 1, nextByte);
    [row[last], row[other]] = [row[other] as string, row[last] as string];
  }
  return row;
}

function stream(seed: Uint8Array, hand: number, turns: number): () => number {
  const place = new DataView(new ArrayBuffer(8));
  place.setUint32(0, hand);
  place.setUint32(4, turns);
  const source = shake256.create().update(seed).update(new Uint8Array(place.buffer));
  return () => source.xof(1)[0] as number;
}

function below(limit: number, nextByte: () => number): number {
  // Bytes past the last whole multiple of the limit would favour the low numbers.
  const fair = 256 - (256 % limit);
  for (;;) {
    const byte = nextByte();
    if (byte < fair) return byte % limit;
  }
}
