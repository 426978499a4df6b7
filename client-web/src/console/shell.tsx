// Everything around the open page: the menu, the dialog of an act, and the toasts.

import { Bird, Menu, X } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Player } from "../protocol.gen";
import { QueryStatus } from "../ui/kit/displays/query-status";
import { Toasts } from "../ui/kit/displays/toasts";
import { ErrorBoundary } from "../ui/kit/panels/error-boundary";
import { asId } from "../ui/route/address";
import { Gate, LogOutButton } from "./gate";
import { ActDialog } from "./kit/act-dialog";
import { addressOf, path } from "./kit/address";
import { Page } from "./kit/page";
import { identity, may } from "./kit/staff";
import { type ConsolePage, PAGES } from "./pages";

function Problem({ title, text }: { title: string; text: string }) {
  return (
    <Page title={title}>
      <QueryStatus error={text} />
    </Page>
  );
}

function OpenPage({ page }: { page?: ConsolePage }) {
  if (!page) {
    return <Problem title="No such page" text="The console has no page at this address." />;
  }
  if (!may(page.needs)) {
    return <Problem title={page.label} text="This page is for admins." />;
  }
  const id = asId(path.value[1]);
  return id && page.Detail ? <page.Detail key={id} id={id} /> : <page.Page />;
}

interface BarProps {
  player: Player;
  role: string;
  pages: ConsolePage[];
  open?: ConsolePage;
}

/** On a phone all but its title folds away behind a button. */
function Bar({ player, role, pages, open }: BarProps) {
  const [isUnfolded, setUnfolded] = useState(false);
  const fold = () => setUnfolded(false);
  useLayoutEffect(fold, [path.value]);
  return (
    <header class={`console-bar ${isUnfolded ? "unfolded" : ""}`}>
      <h1>
        <span class="console-emblem" />
        Console
      </h1>
      <button
        type="button"
        class="button quiet console-unfold"
        aria-expanded={isUnfolded}
        onClick={() => setUnfolded(!isUnfolded)}
      >
        {isUnfolded ? <X aria-hidden /> : <Menu aria-hidden />}
        Menu
        {!isUnfolded && pages.map(({ path, Badge }) => Badge && <Badge key={path} />)}
      </button>
      <nav class="console-menu" aria-label="Console">
        {pages.map((page) => (
          <a
            key={page.path}
            href={addressOf(page.path)}
            aria-current={page === open && "page"}
            onClick={fold}
          >
            <page.Icon aria-hidden />
            <span>{page.label}</span>
            {page.Badge && <page.Badge />}
          </a>
        ))}
      </nav>
      <div class="console-own">
        <p>
          <bdi class="name">{player.name}</bdi> <span class="tag capital">{role}</span>
        </p>
        <a class="button quiet" href="#/">
          <Bird aria-hidden />
          <span>Play</span>
        </a>
        <LogOutButton player={player} look="quiet" />
      </div>
    </header>
  );
}

function Shell({ player, role }: { player: Player; role: string }) {
  const pages = PAGES.filter(({ needs }) => may(needs));
  const [word] = path.value;
  const open = word ? PAGES.find((page) => page.path === word) : pages[0];
  const place = `${open?.path}/${asId(path.value[1])}`;
  return (
    <div class="console">
      <Bar player={player} role={role} pages={pages} open={open} />
      <main key={place}>
        <ErrorBoundary
          place={place}
          instead={<Problem title="Sorry" text="This page could not be shown. Try a reload." />}
        >
          <OpenPage page={open} />
        </ErrorBoundary>
      </main>
      <ActDialog />
      <section aria-label="Notices">
        <Toasts />
      </section>
    </div>
  );
}

export function Console() {
  const { player, role } = identity.value ?? {};
  if (!player || !role) {
    return <Gate identity={identity.value} />;
  }
  return <Shell key={player.id} player={player} role={role} />;
}
