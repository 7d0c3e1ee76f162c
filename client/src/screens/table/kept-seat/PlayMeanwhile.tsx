import { useEffect } from "preact/hooks";
import { call } from "../../../api/http";
import { pathTo } from "../../../api/routes";
import { useAction } from "../../../api/useAction";
import { go } from "../../../device/address";
import { t } from "../../../text/catalogue";
import { ErrorMessage } from "../../../ui/controls/ErrorMessage";
import { chosenLength, chosenRivals, playFor } from "../../shared/solo";
import { keepSeat, keptSeat } from "./keptSeat";

/** For one who is alone at a public table. It goes on with the game that they began, if any. */
export function PlayMeanwhile({ code, isMain }: { code: string; isMain: boolean }) {
  const { run, refusal } = useAction();
  const keep = () => keepSeat({ ...keptSeat(), code });
  // They may as well go on by the home page, or to the daily deal.
  useEffect(keep, [code]);

  async function play() {
    const meanwhile = keptSeat()?.meanwhile;
    const own = meanwhile ? (await call("GET /me/tables")).tables : [];
    const begun = own.find((each) => each.code === meanwhile && each.status === "playing");
    keep(); // Another tab may have kept another table since.
    if (begun?.people.length === 1) go(pathTo("table", begun));
    else await playFor(chosenLength(), chosenRivals());
  }

  return (
    <>
      <ErrorMessage sentence={refusal} />
      <button type="button" class={isMain ? "button main" : "button"} onClick={() => run(play)}>
        {t("kept-play")}
      </button>
    </>
  );
}
