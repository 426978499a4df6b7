import { FlaskConical } from "lucide-preact";
import { Button } from "../kit/button";
import { useShortcut } from "../kit/shortcut";
import { openBench } from "../route";

export function LabButton() {
  useShortcut("L", () => openBench("day"));
  return (
    <Button look="quiet" Icon={FlaskConical} onPress={() => openBench("day")}>
      Lab
    </Button>
  );
}
