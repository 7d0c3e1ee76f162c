import { t } from "../../text/catalogue";
import type { PageProps } from "./pages";
import { mayProposeStop, StopButton } from "./StopButton";

/** Says what stopping will do, to one whose word alone settles it. */
export function Stopping({ live }: PageProps) {
  const { table } = live;
  if (!mayProposeStop(table)) return <p role="status">{t("stop-too-late")}</p>;
  return (
    <>
      <p>{t("stop-explained", { between: table.view?.step === "deal" })}</p>
      <p>{t("stop-earns-no-win")}</p>
      <StopButton live={live} class="button main large" isConfirmed />
    </>
  );
}
