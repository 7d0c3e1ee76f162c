import { useState } from "preact/hooks";
import type { ChatMessage } from "../../api/generated/protocol";
import { useAction } from "../../api/useAction";
import { t } from "../../text/catalogue";
import { sayRecentTime } from "../../text/time";
import { ErrorMessage } from "../controls/ErrorMessage";
import { IconButton } from "../controls/IconButton";
import { Pawn } from "../pieces/Pawn";
import "./talk.css";

interface Props {
  message: ChatMessage;
  name: string;
  colour: number;
  /** It follows closely on another by its author, and so needs no heading. */
  continues: boolean;
  isFirstUnread: boolean;
  remove(): Promise<void>;
}

export function MessageRow({ message, name, colour, continues, isFirstUnread, remove }: Props) {
  const [isAsking, setAsking] = useState(false);
  const { run, refusal } = useAction();
  return (
    <li class="talk-message" data-mine={message.mine} data-continues={continues}>
      {isFirstUnread && <p class="talk-new">{t("talk-new")}</p>}
      {!continues && <Pawn seat={colour} face={message.face} />}
      <p class={continues ? "spoken" : "talk-author"}>
        <bdi>{name}</bdi> <span class="soft">{sayRecentTime(message.at)}</span>
      </p>
      <p class="talk-text" dir="auto">
        {message.text}
      </p>
      {message.may_delete && (
        <IconButton
          icon={isAsking ? "close" : "bin"}
          class="talk-bin"
          label={t("talk-delete-open")}
          aria-expanded={isAsking}
          onClick={() => setAsking(!isAsking)}
        />
      )}
      {isAsking && (
        <div class="talk-confirm stack" ref={reveal}>
          <button type="button" class="button danger" onClick={() => run(remove)}>
            {t("talk-delete")}
          </button>
          <ErrorMessage sentence={refusal} />
        </div>
      )}
    </li>
  );
}

function reveal(element: HTMLElement | null) {
  element?.scrollIntoView({ block: "nearest" });
}
