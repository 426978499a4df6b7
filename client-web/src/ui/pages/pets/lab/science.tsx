import { HeartHandshake } from "lucide-preact";
import type { Species } from "../../../../protocol.gen";
import { Note } from "../../../kit/displays/note";
import { rules } from "../../../text/catalog";
import type { Constant, Standing, Topic } from "./articles/article";
import { hedgehogArticle } from "./articles/hedgehog";
import { macawArticle } from "./articles/macaw";
import { Notation } from "./notation";

const ARTICLES = { macaw: macawArticle, hedgehog: hedgehogArticle };

const STANDINGS: Record<Standing, { label: string; look: string; meaning: string }> = {
  published: { label: "Published", look: "tone-good", meaning: "follows from a cited law" },
  physics: { label: "Physics", look: "tone-good", meaning: "a constant of nature" },
  typical: { label: "Typical", look: "rarity-rare", meaning: "a usual, rounded figure" },
  assumed: { label: "Assumed", look: "tone-warn", meaning: "a sensible guess" },
  design: { label: "Game design", look: "rarity-epic", meaning: "chosen for play" },
};

function StandingTag({ standing }: { standing: Standing }) {
  return <span class={`tag ${STANDINGS[standing].look}`}>{STANDINGS[standing].label}</span>;
}

function Constants({ constants }: { constants: Constant[] }) {
  return (
    <table>
      <tbody>
        {constants.map(([name, value, standing]) => (
          <tr key={name}>
            <th scope="row">
              <Notation text={name} />
            </th>
            <td>{value}</td>
            <td>
              <StandingTag standing={standing} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Passages({ texts, Tag }: { texts: string[]; Tag: "p" | "li" }) {
  return (
    <>
      {texts.map((text) => (
        <Tag key={text}>
          <Notation text={text} />
        </Tag>
      ))}
    </>
  );
}

function TopicCard({ topic: { title, paragraphs, formulas, constants } }: { topic: Topic }) {
  return (
    <section class="lab-card lab-topic">
      <div>
        <h3>{title}</h3>
        <Passages texts={paragraphs} Tag="p" />
      </div>
      {formulas && (
        <div>
          <ul class="lab-formulas">
            <Passages texts={formulas} Tag="li" />
          </ul>
          {constants && <Constants constants={constants} />}
        </div>
      )}
    </section>
  );
}

function ListCard({ title, items }: { title: string; items: string[] }) {
  return (
    <section class="lab-card">
      <h3>{title}</h3>
      <ul class="lab-points">
        <Passages texts={items} Tag="li" />
      </ul>
    </section>
  );
}

export function Science({ species }: { species: Species }) {
  const { warnings, topics, simplifications, references } = ARTICLES[species](rules().pets);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it has no controls, and keys must scroll it
    <article class="lab-page lab-science" tabIndex={0}>
      <Note Icon={HeartHandshake} tone="warn">
        <b>A model, and no care manual</b>
        <Passages texts={warnings} Tag="p" />
      </Note>
      <ul class="chart-legend" aria-label="How far each number can be trusted">
        {(Object.keys(STANDINGS) as Standing[]).map((standing) => (
          <li key={standing}>
            <StandingTag standing={standing} /> {STANDINGS[standing].meaning}
          </li>
        ))}
      </ul>
      {topics.map((topic) => (
        <TopicCard key={topic.title} topic={topic} />
      ))}
      <ListCard title="What is simplified" items={simplifications} />
      <ListCard title="References" items={references} />
    </article>
  );
}
