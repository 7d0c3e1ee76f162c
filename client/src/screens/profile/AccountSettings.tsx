import type { Account } from "../../api/protocol";
import { pathTo } from "../../api/routes";
import { callAccount, recheckVisitor } from "../../api/visitor";
import { Row, Rows } from "../../ui/controls/Row";
import { Sheet } from "../../ui/layout/Sheet";
import { Field, Form, SignIn, switchPlayer } from "./forms";

export const ADD_LOGIN = "Add a sign-in name";
export const OTHER_ACCOUNT = "Sign in to another account";

interface Props {
  account: Account;
  onChange(to: Account): void;
  /** The title of the sheet that is open. */
  open: string | null;
  setOpen(title: string | null): void;
}

/** What a player can do about the account itself, each in a sheet of its own. */
export function AccountSettings({ account, onChange, open, setOpen }: Props) {
  const { name, login } = account;
  const save = (method: string, path: string) => async (fields: object) => {
    onChange(await callAccount<Account>(method, path, fields));
    recheckVisitor();
    setOpen(null);
  };
  const guestWarning = !login && (
    <>
      <p class="warning">
        You have no sign-in name, so you could never get back to the chips and games that you have
        here.
      </p>
      <button type="button" class="button main" onClick={() => setOpen(ADD_LOGIN)}>
        Keep them: add a sign-in name
      </button>
    </>
  );

  const actions = [
    {
      title: login ? "Change your password" : ADD_LOGIN,
      form: (
        <Form action="Save" send={save("POST", "/me/login")}>
          <p class="soft">
            {login
              ? "Your other devices will be signed out."
              : "Only you see this name. We ask for no email, so note the password somewhere safe."}
          </p>
          <Field label="Sign-in name" name="login" autocomplete="username" value={login ?? ""} />
          {login && (
            <Field label="Present password" name="old_password" autocomplete="current-password" />
          )}
          <Field
            label={`${login ? "New password" : "Password"}, of 8 characters or more`}
            name="password"
            autocomplete="new-password"
          />
        </Form>
      ),
    },
    {
      title: "Change your name",
      form: (
        <Form action="Save" send={save("PATCH", "/me")}>
          <Field
            label="The name that others see"
            name="name"
            autocomplete="nickname"
            value={name}
          />
        </Form>
      ),
    },
    { title: OTHER_ACCOUNT, form: <SignIn>{guestWarning}</SignIn> },
    {
      title: "Sign out",
      form: (
        <Form
          action={login ? "Sign out of this device" : "Sign out and lose them"}
          destructive={!login}
          send={() => switchPlayer("POST", "/sign-out", {}, pathTo("home"))}
        >
          {guestWarning || <p>Your chips and games will wait for you. Sign in again as {login}.</p>}
        </Form>
      ),
    },
    {
      title: "Delete your account",
      form: (
        <Form
          action="Delete for good"
          destructive
          send={() => switchPlayer("DELETE", "/me", undefined, pathTo("home"))}
        >
          <p class="warning">
            You will leave every table, and your chips and past games will be erased. This cannot be
            undone.
          </p>
        </Form>
      ),
    },
  ];

  const opened = actions.find(({ title }) => title === open);
  return (
    <>
      <Rows title="Account">
        {actions.map(({ title }) => (
          <Row key={title} title={title} onClick={() => setOpen(title)} />
        ))}
      </Rows>
      {opened && (
        <Sheet title={opened.title} onClose={() => setOpen(null)}>
          <div key={opened.title}>{opened.form}</div>
        </Sheet>
      )}
    </>
  );
}
