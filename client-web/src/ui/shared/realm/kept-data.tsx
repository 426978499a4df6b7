// What the game itself keeps about a player, whoever runs the realm. It follows schema.sql.

import { Section } from "../../kit/displays/section";

export function KeptData() {
  return (
    <Section title="What the game keeps">
      <ul class="kept-data">
        <li>
          <b>Your account:</b> its name, hashes of its password and recovery code, and the times and
          kind of browser of its logins. The game asks for no email address.
        </li>
        <li>
          <b>Your play:</b> your loft, its journal, coins and deals, whom you follow or block, and
          the days on which you came. Other keepers can see your name, loft, strain, offers and
          results.
        </li>
        <li>
          <b>Your network address:</b> a keyed hash of each login's address is kept for 30 days from
          its last use, so that staff can find accounts that share one. If they ban the address, its
          hash is kept until that ends, at most 90 days on. Whoever holds the realm's database can
          test an address against it. The server's log names the address itself when you sign up or
          log in, and the operator decides how long that is kept.
        </li>
        <li>
          <b>What you write:</b> your notes on birds, which no other keeper sees, the latest lines
          of the town's chat and your street's, the notes that you leave on lofts, reports by you or
          about you, and what the staff have done about your account.
        </li>
        <li>
          <b>In your browser:</b> one cookie that keeps you logged in, and your settings. The game
          loads nothing from other sites, and has no advertising or trackers.
        </li>
      </ul>
      <p>
        You can download or delete your data under <b>Account and settings</b>. Results, the
        register's entries, birds in others' pedigrees, reports and the staff's records outlast a
        deletion, and backups hold the rest until they are replaced. A guest's loft is deleted after
        180 days without a visit.
      </p>
    </Section>
  );
}
