// The top of the panels: the welcome until there is a loft to show, then the game.

import { useLayoutEffect } from "preact/hooks";
import { isProfileOutOfReach, wholeProfile } from "../../net/profile";
import { ban } from "../../net/session";
import { connectionStatus } from "../../net/socket";
import type { State } from "../../protocol.gen";
import { watchingBasket } from "../../state/basket";
import { game } from "../../state/game";
import { atTrap, sceneWindow, selectedBird, withoutScene } from "../../state/view";
import { ConnectionNotice } from "../kit/connection/notice";
import { Toasts } from "../kit/displays/toasts";
import { ErrorBoundary, PageError } from "../kit/panels/error-boundary";
import { focusSheet } from "../kit/panels/sheet";
import { lowerSheet } from "../kit/panels/sheet-height";
import { PAGES } from "../pages";
import { BirdCard } from "../pages/bird/card";
import { Certificate } from "../pages/pedigree/certificate";
import { TrapPanel } from "../pages/trap/panel";
import { Banned } from "../pages/welcome/ban";
import { LoginLinkIfOpened } from "../pages/welcome/login-link";
import { Welcome } from "../pages/welcome/panel";
import { openHeat, page, pagePet, pedigreeOf, screen } from "../route";
import { RecoveryCodeIfNew } from "../shared/account/recovery-code";
import { EventCards } from "../shared/event-cards/cards";
import { FlatPicture } from "../shared/flat/picture";
import { watchingHawk } from "../shared/flock/hawk";
import { OfferDialog } from "../shared/market/offer-dialog";
import { useWantedBirds } from "../shared/orders/board";
import { AboutDialog, RealmSign } from "../shared/realm/about";
import { RealmNotices } from "../shared/realm/notices";
import { AdviceCard } from "./advice/advice-card";
import { AwayReportIfDue } from "./away/report";
import { ContestNotices } from "./hud/contest-notices";
import { DrawnNotice } from "./hud/drawn-notice";
import { Navigation } from "./hud/navigation";
import { SameFlockAgain } from "./hud/same-flock";
import { SkipButton } from "./hud/skip-button";
import { StatusBar } from "./hud/status-bar";
import { StrayNotice } from "./hud/stray-notice";

function OpenPanel({ state }: { state: State }) {
  const id = selectedBird.value;
  const bird = id && state.birds[id];
  if (bird) {
    return <BirdCard key={id} bird={{ id, ...bird }} state={state} />;
  }
  if (atTrap.value) {
    return <TrapPanel state={state} />;
  }
  const { Panel } = PAGES[page.value];
  return <Panel state={state} />;
}

/** A change of page or panel brings the focus to the sheet, unless the sheet has placed it. */
function useFocusOnArrival(): void {
  useLayoutEffect(() => {
    if (!document.activeElement?.closest("main")) {
      focusSheet();
    }
  }, [page.value, atTrap.value, selectedBird.value, openHeat.value]);
}

/** A tall sheet comes down when there is something new to see behind it. */
function useSheetMakingWay({ toss }: State): void {
  const sights = [page, atTrap, openHeat, watchingBasket, watchingHawk].map(({ value }) => value);
  useLayoutEffect(lowerSheet, [...sights, toss !== undefined]);
}

function Game({ state }: { state: State }) {
  useFocusOnArrival();
  useSheetMakingWay(state);
  useWantedBirds(state);
  return (
    <div class={`game ${pagePet.value ? "with-pet" : ""}`}>
      <StatusBar state={state} />
      <Navigation state={state} />
      <section class="notices" aria-label="Notices">
        <RealmSign />
        <ConnectionNotice />
        <RealmNotices closable />
        <StrayNotice state={state} />
        <DrawnNotice state={state} />
        <ContestNotices state={state} />
        <AdviceCard state={state} />
        <SkipButton />
        <Toasts />
      </section>
      {page.value !== "visit" && <SameFlockAgain state={state} />}
      <ErrorBoundary place={screen.value} instead={<PageError />}>
        <OpenPanel state={state} />
      </ErrorBoundary>
      <EventCards />
      <AboutDialog />
      <ErrorBoundary place={screen.value}>
        {pedigreeOf.value && <Certificate bird={pedigreeOf.value} state={state} />}
        <OfferDialog state={state} />
        <AwayReportIfDue state={state} />
      </ErrorBoundary>
    </div>
  );
}

function GameOrLobby() {
  if (game.value) {
    return (
      <>
        <ErrorBoundary place={screen.value}>
          {withoutScene.value && !sceneWindow.value && <FlatPicture />}
        </ErrorBoundary>
        <Game key={game.value.player.id} state={game.value} />
      </>
    );
  }
  // The welcome waits for the realm's name, and to learn who may come in.
  const isProfileAwaited = !wholeProfile.value && !isProfileOutOfReach.value;
  if (connectionStatus.value === "logged_out" && !isProfileAwaited) {
    return ban.value ? <Banned ban={ban.value} /> : <Welcome />;
  }
  return (
    <div class="lobby">
      <ConnectionNotice />
    </div>
  );
}

export function App() {
  return (
    <>
      <GameOrLobby />
      <LoginLinkIfOpened />
      <RecoveryCodeIfNew />
    </>
  );
}
