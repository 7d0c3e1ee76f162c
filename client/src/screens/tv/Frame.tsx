import type { ComponentChildren } from "preact";
import type { Invitation } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";
import { Brand } from "../../ui/layout/Brand";
import { LanguageButton } from "../../ui/layout/LanguageButton";
import { Notice } from "../../ui/layout/Notice";
import { useTitle } from "../../ui/layout/title";
import { useAwake } from "./useTelevision";
import "./tv.css";

interface Props {
  code: string;
  invitation: Invitation | null;
  /** What scanning the QR code is good for just now. */
  offer: string;
  isOnline: boolean;
  /** A `Stage`, and anything else for the column at the side. */
  children: ComponentChildren;
}

/** What every screen of a television has: the way in, and word of a lost connection. */
export function Frame({ code, invitation, offer, isOnline, children }: Props) {
  useAwake();
  useTitle(t("tv-title", { code }));
  return (
    <main class="tv on-felt" data-online={isOnline}>
      <div class="tv-brand">
        {isOnline && <Brand />}
        <p role="status">{!isOnline && t("room-reconnecting")}</p>
        {isOnline && <LanguageButton />}
      </div>
      {children}
      <div class="tv-join">
        <p>{offer}</p>
        <span class="tv-qr">
          {invitation && <img src={invitation.qr} alt={t("room-qr-code")} />}
        </span>
        <b>{code}</b>
        {invitation && <small>{new URL(invitation.url).host}</small>}
      </div>
    </main>
  );
}

interface StageProps {
  title: string;
  note?: string;
  /** These stand on either side of the title. */
  before?: ComponentChildren;
  after?: ComponentChildren;
  children: ComponentChildren;
}

export function Stage({ title, note, before, after, children }: StageProps) {
  return (
    <div class="tv-stage">
      <div class="tv-heading">
        {before}
        <h1>{title}</h1>
        {after}
        <p class="soft">{note}</p>
      </div>
      {children}
    </div>
  );
}

/** In place of the frame, when there is nothing to show or to join. */
export function Blank({ title, note, delayed }: { title: string; note?: string; delayed?: true }) {
  return (
    <div class="tv tv-blank on-felt">
      <Notice title={title} delayed={delayed}>
        {note && <p class="soft">{note}</p>}
      </Notice>
    </div>
  );
}
