import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { pathTo } from "../../api/routes";
import { useFetch } from "../../api/useFetch";
import { useReturns } from "../../device/useReturns";
import { t } from "../../text/catalogue";
import { Row, Rows } from "../../ui/controls/Row";
import { rememberClubId } from "./knownClubs";
import "./my-clubs.css";

const REFRESH_MS = 30_000;

/** A player's clubs. A page is of use without them, so a failure is not worth a message. */
export function MyClubs({ onHeight }: { onHeight?(pixels: number): void }) {
  const again = { changes: useReturns(), everyMs: REFRESH_MS };
  const clubs = useFetch("GET /me/clubs", {}, again).answer?.clubs;
  useEffect(() => {
    for (const { code, id } of clubs ?? []) rememberClubId(code, id);
  }, [clubs]);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (clubs) onHeight?.(list.current?.getBoundingClientRect().height ?? 0);
  }, [clubs]);
  if (!clubs?.length) return null;
  return (
    <div ref={list}>
      <Rows title={t("club-yours")}>
        {clubs.map(({ id, code, name, unread, waiting }) => (
          <Row
            key={id}
            title={<bdi>{name}</bdi>}
            note={waiting > 0 && t("club-games-waiting", { count: waiting })}
            figure={
              unread > 0 && <span class="club-unread">{t("club-unread", { count: unread })}</span>
            }
            href={pathTo("club", { code })}
          />
        ))}
      </Rows>
    </div>
  );
}
