import { pathTo } from "../../api/routes";
import { t } from "../../text/catalogue";

/** For one who has no seat at a table, and may have one under a sign-in name. It leads back there. */
export function SignInLink({ code, class: look = "link" }: { code: string; class?: string }) {
  return (
    <a class={look} href={`${pathTo("profile")}?table=${code}`}>
      {t("unseated-sign-in")}
    </a>
  );
}

/** The table that sent its visitor here to sign in, if any. */
export function tableToReturnTo(): string | null {
  const code = new URLSearchParams(location.search).get("table") ?? "";
  return /^\w+$/.test(code) ? pathTo("table", { code }) : null;
}
