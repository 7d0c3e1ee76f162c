import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../text/catalogue";
import { Screen } from "../../ui/layout/Screen";
import { SiteLinks } from "../../ui/layout/SiteLinks";

interface Props extends ComponentProps<typeof Screen> {
  /** In place of the links to the standard rules. */
  links?: ComponentChildren;
}

/** A screen away from any table. */
export function Page({ children, links = <SiteLinks />, ...screen }: Props) {
  useEffect(() => {
    document.title = t("screen-title", { title: screen.title });
    return () => {
      document.title = t("site-name");
    };
  }, [screen.title]);
  return (
    <Screen {...screen}>
      {children}
      {links}
    </Screen>
  );
}
