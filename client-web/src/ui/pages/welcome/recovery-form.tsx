import type { Recovery } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Field, Form } from "../../kit/controls/form";
import { NewPasswordField } from "../../shared/account/credentials-form";

export function RecoveryForm({ onSubmit }: { onSubmit: (recovery: Recovery) => Promise<unknown> }) {
  return (
    <Form onSubmit={onSubmit}>
      <Field label="Keeper's name" name="name" autocomplete="username" />
      <Field
        label="Recovery code"
        name="code"
        autocomplete="off"
        hint="You got it with your password. If it is lost too, ask the realm's admin for a login link."
      />
      <NewPasswordField />
      <Button look="primary">Set the new password</Button>
    </Form>
  );
}
