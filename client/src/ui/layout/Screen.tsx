import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../text/catalogue";
import { Brand } from "./Brand";
import { offerFocus } from "./focus";
import { LanguageButton } from "./LanguageButton";
import { Scroller } from "./Scroller";
import "./screen.css";

interface Props {
  title: string;
  subtitle?: string;
  /** What lies on the felt, under the title. */
  picture?: ComponentChildren;
  menu?: ComponentChildren;
  actions: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of the waiting room and the results. Only its details scroll. */
export function Screen({ title, subtitle, picture, menu, actions, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  // Screen readers then say which screen has come up.
  useLayoutEffect(() => offerFocus(heading.current, { preventScroll: true }), []);
  return (
    <main class="screen">
      <div class="screen-bar">
        <Brand />
        <LanguageButton />
        {menu}
      </div>
      <div class="screen-stage on-felt">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {subtitle && <p class="soft">{subtitle}</p>}
        {picture}
      </div>
      <Scroller class="screen-details stack" label={t("screen-details")}>
        {children}
      </Scroller>
      <div class="screen-actions stack">{actions}</div>
    </main>
  );
}
