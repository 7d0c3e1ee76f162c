import { useEffect, useState } from "preact/hooks";
import type { ClubView, ListedClub, PadListing } from "../../../api/generated/protocol";
import { call } from "../../../api/http";
import { keepAsking } from "../../../api/keepAsking";
import { useWorded } from "../../../api/useWorded";

export interface Own {
  pads: PadListing[];
  clubs: ListedClub[];
  /** The one that was asked for, if the player is a member. */
  club: ClubView | null;
}

const NOTHING: Own = { pads: [], clubs: [], club: null };

/** A player's unfinished pads and clubs. Until `isRead`, they are what was read before. */
export function useOwn(player: string | undefined, clubId: string | null) {
  const asked = `${player} ${clubId}`;
  const [read, setRead] = useState({ own: NOTHING, asked: "" });
  const [refusal, setRefusal] = useWorded();
  useEffect(() => {
    return keepAsking(async () => (player ? readOwn(clubId) : NOTHING), {
      answered(own) {
        setRead({ own, asked });
        setRefusal(null);
      },
      refused: ({ message }) => setRefusal(message),
    });
  }, [asked]);
  return { ...read.own, isRead: read.asked === asked, refusal };
}

async function readOwn(clubId: string | null): Promise<Own> {
  const [{ pads }, { clubs }] = await Promise.all([call("GET /me/pads"), call("GET /me/clubs")]);
  const chosen = clubs.find(({ id }) => id === clubId);
  return { pads, clubs, club: chosen ? await call("GET /me/clubs/{id}", { id: chosen.id }) : null };
}
