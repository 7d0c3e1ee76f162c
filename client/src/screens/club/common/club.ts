import { MOST_SEATS } from "../../../api/generated/limits";
import type { ClubTable, ClubView, UsualTerms } from "../../../api/generated/protocol";
import { shownName } from "../../../api/visitor";
import { shortened } from "../../../table/players/shortening";
import { t } from "../../../text/catalogue";

/** A club as a member has it. */
export interface Club extends ClubView {
  id: string;
  usual: UsualTerms;
  /** The id of the member who is looking. */
  me: string;
  isOwner: boolean;
}

export interface Editable {
  club: Club;
  /** Given the answer to a change made here, so that it shows even while the socket is down. */
  onChanged(club: ClubView): void;
}

export function asMember(view: ClubView, me: string): Club | null {
  const { id, usual, members } = view;
  const isOwner = members.some((member) => member.owner && member.id === me);
  return id && usual ? { ...view, id, usual, me, isOwner } : null;
}

/** Members in the order in which they joined, then whoever else has played. */
function everyone({ members, standings }: Club) {
  const others = standings.filter(({ kind }) => kind !== "member");
  return [...members.map(({ id, name }) => ({ who: id, name })), ...others];
}

/** Names may repeat, so a club's second Ann is "Ann (2)" all over its page. */
export function nameIn(club: Club, who: string, name: string, ems = Infinity): string {
  const folded = (stored: string) => shownName(stored).toLowerCase();
  const namesakes = everyone(club).filter((each) => folded(each.name) === folded(name));
  const number = namesakes.findIndex((each) => each.who === who) + 1;
  const shown = shortened(shownName(name), ems);
  return number > 1 ? t("name-repeated", { name: shown, number }) : shown;
}

/** A table that is waiting for its first game. */
export function isGathering({ status, rematch }: ClubTable): boolean {
  return status === "waiting" && !rematch;
}

/** The seat whose colour someone has on the club's page. */
export function colourIn(club: Club, who: string): number {
  return everyone(club).findIndex((each) => each.who === who) % MOST_SEATS;
}
