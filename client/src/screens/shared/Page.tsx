import type { ComponentChildren, ComponentProps } from "preact";
import { Screen } from "../../ui/layout/Screen";
import { SiteLinks } from "../../ui/layout/SiteLinks";
import { useTitle } from "../../ui/layout/title";

interface Props extends ComponentProps<typeof Screen> {
  /** In place of the links to the standard rules. */
  links?: ComponentChildren;
}

/** A screen away from any table. */
export function Page({ children, links = <SiteLinks />, ...screen }: Props) {
  useTitle(screen.title);
  return (
    <Screen {...screen}>
      {children}
      {links}
    </Screen>
  );
}
