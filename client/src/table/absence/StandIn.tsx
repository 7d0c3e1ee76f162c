import { PATIENCE_SECONDS } from "../../api/generated/limits";
import type { Live } from "../../api/useTable";
import { t } from "../../text/catalogue";
import { sayList } from "../../text/formats";
import { nameOf } from "../players/names";
import { awaited, people } from "../players/presence";
import { useSecondsWaited } from "./useSecondsWaited";

const LONGEST_CAPTION = 12;

export function ComeBack({ live }: { live: Live }) {
  return (
    <button type="button" class="button main" onClick={() => live.ask("back")}>
      {t("stand-in-back")}
    </button>
  );
}

/** Once others have kept the table waiting long enough, offers AI players in their stead. */
export function GoOnWithout({ live }: { live: Live }) {
  const { table } = live;
  const absent = awaited(table);
  const waited = useSecondsWaited(table);
  const waiting = people(table).some((seat) => seat === table.seat && !absent.includes(seat));
  // Where there is a clock, it alone says how long a player may take.
  if (table.clock || !waiting || absent.length === 0 || waited < PATIENCE_SECONDS) return null;
  const names = sayList(absent.map((seat) => nameOf(table, seat)));
  return (
    <button type="button" class="button main go-on" onClick={() => live.ask("cover")}>
      {names.length > LONGEST_CAPTION
        ? t("stand-in-go-on-briefly")
        : t("stand-in-go-on", { names })}
    </button>
  );
}
