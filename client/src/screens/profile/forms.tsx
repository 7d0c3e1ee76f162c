import type { ComponentChildren } from "preact";
import { pathTo } from "../../api/routes";
import { useAction } from "../../api/useAction";
import { callAccount } from "../../api/visitor";
import { tableToReturnTo } from "../../table/absence/SignInLink";
import { t } from "../../text/catalogue";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";

interface FormProps {
  action: string;
  /** For what cannot be undone. */
  destructive?: boolean;
  send(fields: object): Promise<unknown>;
  children: ComponentChildren;
}

export function Form({ action, destructive, send, children }: FormProps) {
  const { run, refusal } = useAction();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = Object.fromEntries(new FormData(event.currentTarget));
        run(() => send(fields));
      }}
    >
      {children}
      <ErrorMessage sentence={refusal} />
      <button type="submit" class={`button large ${destructive ? "danger" : "main"}`}>
        {action}
      </button>
    </form>
  );
}

interface FieldProps {
  label: string;
  name: string;
  autocomplete: "nickname" | "username" | "current-password" | "new-password";
  value?: string;
}

export function Field({ label, name, autocomplete, value }: FieldProps) {
  const kind = autocomplete.endsWith("password") ? { type: "password" as const } : {};
  return (
    <label class="labelled">
      {label}
      <input
        {...kind}
        class="field"
        name={name}
        autocomplete={autocomplete}
        autocapitalize={autocomplete === "nickname" ? "words" : "off"}
        spellcheck={false}
        required
        defaultValue={value}
      />
    </label>
  );
}

/** Changes who this browser is. The page is loaded afresh, so that nothing of the old player stays. */
export async function switchPlayer(
  method: string,
  path: string,
  body: object | undefined,
  to: string,
) {
  await callAccount(method, path, body);
  location.replace(to);
}

export function SignIn({ children }: { children?: ComponentChildren }) {
  const next = tableToReturnTo() ?? pathTo("profile");
  return (
    <Form
      action={t("profile-sign-in")}
      send={(fields) => switchPlayer("POST", "/sign-in", fields, next)}
    >
      {children}
      <Field label={t("profile-login")} name="login" autocomplete="username" />
      <Field label={t("profile-password")} name="password" autocomplete="current-password" />
    </Form>
  );
}
