import { FlaskConical } from "lucide-preact";
import { Button } from "../kit/button";
import { useShortcut } from "../kit/shortcut";
import { openLab } from "../route";

export function LabButton() {
  useShortcut("L", openLab);
  return (
    <Button look="quiet" Icon={FlaskConical} onPress={openLab}>
      Lab
    </Button>
  );
}
