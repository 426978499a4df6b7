import type { Credentials } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Field, Form } from "../../kit/controls/form";

const PASSWORD_HINT = "At least 8 characters.";

interface CredentialsFormProps {
  action: string;
  /** Whether the password is being chosen, rather than recalled. */
  isNew: boolean;
  onSubmit: (credentials: Credentials) => Promise<unknown>;
}

export function CredentialsForm({ action, isNew, onSubmit }: CredentialsFormProps) {
  return (
    <Form onSubmit={onSubmit}>
      <Field label="Keeper's name" name="name" autocomplete="username" />
      <Field
        label="Password"
        name="password"
        autocomplete={isNew ? "new-password" : "current-password"}
        hint={isNew ? PASSWORD_HINT : undefined}
        secret
      />
      <Button look="primary">{action}</Button>
    </Form>
  );
}

export function NewPasswordField() {
  return (
    <Field
      label="New password"
      name="password"
      autocomplete="new-password"
      hint={PASSWORD_HINT}
      secret
    />
  );
}
