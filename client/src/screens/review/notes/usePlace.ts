// The reader's place in a review is kept in the address, as `?player=2&note=1`. Both count from 1.
import { useLayoutEffect, useState } from "preact/hooks";
import { go, replaceAddress } from "../../../device/address";
import type { Reviewed } from "./notes";

export type Place = ReturnType<typeof usePlace>;

export function usePlace(everyone: Reviewed[]) {
  const [search, setSearch] = useState(location.search);
  useLayoutEffect(() => {
    const follow = () => setSearch(location.search);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  const query = new URLSearchParams(search);
  const first = everyone.find(({ you }) => you) ?? everyone[0];
  const player = (everyone[Number(query.get("player")) - 1] ?? first) as Reviewed;
  const addressOf = (whose: Reviewed, note = "") =>
    `${location.pathname}?player=${everyone.indexOf(whose) + 1}${note}`;
  return {
    player,
    /** Undefined at the overview. */
    note: player.notes[Number(query.get("note")) - 1],
    /** Past the last note lies the overview. */
    open: (note: number) => go(addressOf(player, player.notes[note - 1] && `&note=${note}`)),
    close: () => go(addressOf(player)),
    choose(whose: Reviewed) {
      replaceAddress(addressOf(whose));
      setSearch(location.search);
    },
  };
}
