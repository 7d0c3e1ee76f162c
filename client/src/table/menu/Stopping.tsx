import { t } from "../../text/catalogue";
import type { PageProps } from "./pages";
import { isOnlyVoter, mayProposeStop, StopButton } from "./StopButton";

/** Says what stopping will do, to one whose word alone settles it. */
export function Stopping({ live }: PageProps) {
  const { table } = live;
  if (!mayProposeStop(table)) return <p role="status">{t("stop-too-late")}</p>;
  // A place that is already won stays won.
  const hasFinished = Boolean(table.view?.seats[table.seat ?? -1]?.place);
  return (
    <>
      <p>{t("stop-explained", { between: table.view?.step === "deal" })}</p>
      {isOnlyVoter(table) ? (
        !hasFinished && <p>{t("stop-earns-no-win")}</p>
      ) : (
        <p role="status">{t("stop-others-asked")}</p>
      )}
      <StopButton live={live} class="button main large" isConfirmed />
    </>
  );
}
