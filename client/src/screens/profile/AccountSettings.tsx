import type { ComponentChildren } from "preact";
import { SHORTEST_PASSWORD } from "../../api/generated/limits";
import type { AccountView, Login, Naming } from "../../api/generated/protocol";
import { pathTo } from "../../api/routes";
import { callAccount, recheckVisitor, shownName } from "../../api/visitor";
import { t } from "../../text/catalogue";
import { Row, Rows } from "../../ui/controls/Row";
import { Sheet } from "../../ui/layout/Sheet";
import { Field, Form, SignIn, switchPlayer } from "./forms";
import { GuestWarning } from "./GuestWarning";

export type AccountForm =
  "login" | "name" | "other-account" | "sign-out-others" | "sign-out" | "delete";

interface Props {
  account: AccountView;
  onChange(to: AccountView): void;
  open: AccountForm | null;
  setOpen(form: AccountForm | null): void;
}

/** What a player can do about the account itself, each in a sheet of its own. */
export function AccountSettings({ account, onChange, open, setOpen }: Props) {
  const { name, login, other_devices: others } = account;
  function saved(changed: AccountView) {
    onChange(changed);
    recheckVisitor();
    setOpen(null);
  }
  const guestWarning = !login && (
    <>
      <GuestWarning account={account} />
      <button type="button" class="button main" onClick={() => setOpen("login")}>
        {t("profile-guest-keep")}
      </button>
    </>
  );

  const actions: { id: AccountForm; title: string; note?: string; form: ComponentChildren }[] = [
    {
      id: "login",
      title: login ? t("profile-change-password") : t("profile-add-login"),
      form: (
        <Form<Login>
          action={t("profile-save")}
          send={(fields) => callAccount("POST /me/login", fields).then(saved)}
        >
          <p class="soft">
            {login ? t("profile-change-password-note") : t("profile-add-login-note")}
          </p>
          <Field
            label={t("profile-login")}
            name="login"
            autocomplete="username"
            value={login ?? ""}
          />
          {login && (
            <Field
              label={t("profile-old-password")}
              name="old_password"
              autocomplete="current-password"
            />
          )}
          <Field
            label={t(login ? "profile-new-password" : "profile-first-password", {
              count: SHORTEST_PASSWORD,
            })}
            name="password"
            autocomplete="new-password"
          />
        </Form>
      ),
    },
    {
      id: "name",
      title: t("profile-change-name"),
      form: (
        <Form<Naming>
          action={t("profile-save")}
          send={(fields) => callAccount("PATCH /me", fields).then(saved)}
        >
          <Field
            label={t("profile-name")}
            name="name"
            autocomplete="nickname"
            value={shownName(name)}
          />
        </Form>
      ),
    },
    {
      id: "other-account",
      title: t("profile-other-account"),
      form: <SignIn>{guestWarning}</SignIn>,
    },
    {
      id: "sign-out-others",
      title: t("profile-sign-out-others"),
      note: t("profile-other-devices", { count: others }),
      form: (
        <Form
          action={t("profile-sign-out-others-confirm")}
          send={() => callAccount("POST /me/sign-out-others").then(saved)}
        >
          <p>{t("profile-sign-out-others-note")}</p>
          {login && <p class="soft">{t("profile-sign-out-others-password")}</p>}
        </Form>
      ),
    },
    {
      id: "sign-out",
      title: t("profile-sign-out"),
      form: (
        <Form
          action={
            login || others ? t("profile-sign-out-confirm") : t("profile-sign-out-confirm-guest")
          }
          destructive={!login}
          send={() => switchPlayer(pathTo("home"), "POST /sign-out")}
        >
          {login ? <p>{t("profile-sign-out-note", { login })}</p> : guestWarning}
        </Form>
      ),
    },
    {
      id: "delete",
      title: t("profile-delete"),
      form: (
        <Form
          action={t("profile-delete-confirm")}
          destructive
          send={() => switchPlayer(pathTo("home"), "DELETE /me")}
        >
          <p class="warning">{t("profile-delete-warning")}</p>
        </Form>
      ),
    },
  ];

  const opened = actions.find(({ id }) => id === open);
  return (
    <>
      <Rows title={t("profile-account")}>
        <Row title={t("profile-pair")} note={t("profile-pair-note")} href={pathTo("pair")} />
        {actions.map(({ id, title, note }) => (
          <Row key={id} title={title} note={note} onClick={() => setOpen(id)} />
        ))}
      </Rows>
      {opened && (
        <Sheet title={opened.title} onClose={() => setOpen(null)}>
          <div key={opened.id}>{opened.form}</div>
        </Sheet>
      )}
    </>
  );
}
