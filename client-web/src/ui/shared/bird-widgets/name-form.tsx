import { send } from "../../../net/outbox";
import { NameForm } from "../../kit/controls/name-form";
import type { OwnBird } from "../birds/roster";

interface BirdNameFormProps {
  bird: OwnBird;
  focused?: boolean;
  onNamed: () => void;
}

export function BirdNameForm({ bird, focused, onNamed }: BirdNameFormProps) {
  async function rename(name: string): Promise<void> {
    await send({ type: "bird.rename", bird: bird.id, name });
    onNamed();
  }

  return <NameForm initial={bird.name} focused={focused} onSubmit={rename} />;
}
