import { test } from "node:test";
import {
  button,
  heading,
  openBrowser,
  renameFirstBird,
  submitCredentials,
  visit,
} from "../support/browser.mjs";
import { daemonOnFormat1 } from "../support/formats.mjs";
import { PASSWORD } from "../support/player.mjs";
import { restage } from "../support/staging.mjs";

test("a keeper of a format 1 realm plays on, and is told while the loft is set aside", async (t) => {
  const page = await openBrowser(t, { awayReports: "absences" });
  const daemon = daemonOnFormat1(t);
  await daemon.start();
  await page.clock.install();
  await visit(page, daemon);
  await button(page, "Log in").click();
  await submitCredentials(page, "Log in", "Odette", PASSWORD);
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await renameFirstBird(page, "Old Faithful");
  await heading(page, "Old Faithful").waitFor();

  await restage(
    daemon,
    "UPDATE pets SET coat = 'tartan' WHERE player_id = 13 AND species = 'macaw'",
  );
  await page.getByRole("status").getByText("Your loft is closed for repair.").waitFor();
  await restage(daemon, "UPDATE pets SET coat = 'scarlet' WHERE coat = 'tartan'");
  await page.clock.fastForward(30_000);
  await page.getByText("Old Faithful").first().waitFor();
});
