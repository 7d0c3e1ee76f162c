import { useMemo } from "preact/hooks";
import type { GameReview } from "../../api/generated/protocol";
import { pathTo } from "../../api/routes";
import { t } from "../../text/catalogue";
import { Notice } from "../../ui/layout/Notice";
import { GameNotShown } from "../shared/GameNotShown";
import { Sealed } from "../shared/set-games/Sealed";
import { AtTheTable } from "./at-the-table/AtTheTable";
import { everyoneIn } from "./notes/notes";
import type { GameId } from "./notes/useDecision";
import { usePlace } from "./notes/usePlace";
import { Overview } from "./Overview";
import { useReview } from "./useReview";

export function ReviewPage({ code, game }: GameId) {
  const id = { code: code.toUpperCase(), game };
  const { review, isSlow, refusal } = useReview(id);
  if (review) return <Review id={id} review={review} />;
  if (refusal?.code === "sealed") return <Sealed />;
  if (!refusal) {
    return (
      <Notice title={t("review-loading")} delayed>
        <p class="soft" role="status">
          {isSlow && t("review-slow")}
        </p>
        {isSlow && (
          <a class="button" href={pathTo("table", id)}>
            {t("replay-go-to-table")}
          </a>
        )}
      </Notice>
    );
  }
  return <GameNotShown title={t("review-failed")} code={id.code} refusal={refusal} />;
}

function Review({ id, review }: { id: GameId; review: GameReview }) {
  const everyone = useMemo(() => everyoneIn(review), [review]);
  const place = usePlace(everyone);
  if (place.note) return <AtTheTable id={id} place={place} note={place.note} />;
  return <Overview id={id} everyone={everyone} place={place} />;
}
