import { Check } from "lucide-preact";
import { send } from "../../net/outbox";
import { Button } from "../kit/button";
import { Field, Form } from "../kit/form";
import type { OwnBird } from "./roster";

interface NameFormProps {
  bird: OwnBird;
  onNamed: () => void;
}

export function NameForm({ bird, onNamed }: NameFormProps) {
  async function rename({ name }: { name: string }): Promise<void> {
    await send({ type: "bird.rename", bird: bird.id, name });
    onNamed();
  }

  return (
    <Form onSubmit={rename}>
      <div class="form-line">
        <Field label="Name" name="name" autocomplete="off" initial={bird.name} />
        <Button look="primary" Icon={Check}>
          Save
        </Button>
      </div>
    </Form>
  );
}
