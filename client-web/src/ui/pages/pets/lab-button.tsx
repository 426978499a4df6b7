import { FlaskConical } from "lucide-preact";
import { useShortcut } from "../../kit/browser/shortcut";
import { Button } from "../../kit/controls/button";
import { openBench } from "../../route";

export function LabButton() {
  useShortcut("L", () => openBench("day"));
  return (
    <Button look="quiet" Icon={FlaskConical} onPress={() => openBench("day")}>
      Lab
    </Button>
  );
}
