// The console's first page: how many play, whether they come back, the coins, and the server.

import type { RealmOverview } from "../../../protocol.gen";
import { Chart } from "../../../ui/kit/charts/chart";
import { decimal, percent } from "../../../ui/text/wording";
import { useAnswer } from "../../kit/commands";
import { Card, Facts, Loaded, Page } from "../../kit/page";
import { Health } from "./health";
import { activesPlot, coinsPlot, daysOnRecord, onlinePlot, retentionPlot } from "./plots";

const MILESTONE_DAYS = [1, 7, 30];

function Headlines({ overview: { online, accounts, days } }: { overview: RealmOverview }) {
  const today = days.at(-1);
  return (
    <Card>
      <div class="overview-headlines">
        <Facts
          facts={{
            "Online now": decimal(online, 0),
            "Played today": decimal(today?.active ?? 0, 0),
            "New today": decimal(today?.joined ?? 0, 0),
            Accounts: decimal(accounts, 0),
          }}
        />
      </div>
    </Card>
  );
}

function Retention({ days }: { days: RealmOverview["retention"] }) {
  const milestones = days
    .filter(({ days_later }) => MILESTONE_DAYS.includes(days_later))
    .map(({ days_later, accounts, came }) => `Day ${days_later}: ${percent(came / accounts)}`);
  return (
    <Card title="Retention" aside={<span class="small soft">{milestones.join(" · ")}</span>}>
      {days.length > 0 ? (
        <Chart label="retention" plot={retentionPlot(days)} />
      ) : (
        <p class="overview-waiting soft">
          The chart begins once a new player has had a whole day in which to come back.
        </p>
      )}
      <p class="small soft">
        Of the accounts made in the last 90 days, those that played on each later day.
      </p>
    </Card>
  );
}

function Overview({ overview }: { overview: RealmOverview }) {
  const days = daysOnRecord(overview.days);
  return (
    <>
      <Headlines overview={overview} />
      <Health health={overview.health} now={overview.now} />
      <div class="cards overview-charts">
        <Card title="Players online">
          <Chart label="players online" plot={onlinePlot(overview.hours)} />
        </Card>
        <Card title="Daily actives">
          <Chart label="daily actives" plot={activesPlot(days)} />
        </Card>
        <Retention days={overview.retention} />
        <Card title="Coins made and sunk">
          <Chart label="coins made and sunk" plot={coinsPlot(days)} />
          <p class="small soft">
            What one player pays another is neither, but the market's fee is sunk.
          </p>
        </Card>
      </div>
    </>
  );
}

export function OverviewPage() {
  const asked = useAnswer({ type: "overview" });
  return (
    <Page title="Overview" lead="A day begins at midnight in UTC.">
      <Loaded asked={asked}>{(overview) => <Overview overview={overview} />}</Loaded>
    </Page>
  );
}
