import { Volume2, VolumeX } from "lucide-preact";
import { muted } from "../../../state/preferences/sound";
import { Button } from "../../kit/controls/button";

function toggleMute(): void {
  muted.value = !muted.value;
}

export function MuteButton() {
  return (
    <Button
      look="quiet"
      Icon={muted.value ? VolumeX : Volume2}
      label={muted.value ? "Unmute" : "Mute"}
      shortcut="M"
      onPress={toggleMute}
    />
  );
}
