import { Card, Page } from "../../kit/page";

export function PlayersPage() {
  return (
    <Page title="Players">
      <Card>
        <p>Look a player up with loftd admin show.</p>
      </Card>
    </Page>
  );
}
