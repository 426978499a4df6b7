import assert from "node:assert/strict";
import { test } from "node:test";
import { catalog } from "../../client-web/src/state/game";
import { matching } from "../../client-web/src/ui/shared/birds/search";

catalog.value = {
  breeds: {
    homer: { name: "Racing Homer", class: "racing", roles: [] },
    helmet: { name: "Helmet", class: "fancy", roles: ["show"] },
  },
  career: { colours: { dun: { name: "Dun" } } },
};

const BLUE_BAR = { words: "blue bar", colour: "blue", pattern: "bar" };

function bird(name, sex, rest) {
  return { name, sex, ring: "NL 27 40123", breed: "homer", looks: BLUE_BAR, ...rest };
}

const HENRY = bird("Henry", "cock", { carries: ["dilute"] });
const LOFT = [
  HENRY,
  bird("Zoë", "hen", { looks: { words: "dun", colour: "blue", pattern: "solid", dilute: true } }),
  bird("Pip", "hen", {
    breed: "helmet",
    looks: { words: "khaki barless", colour: "brown", pattern: "barless", dilute: true },
  }),
  bird("Pippa", "hen", { cross: true, blood: { homer: 0.5, helmet: 0.5 } }),
  bird("小白", "cock", {
    looks: { words: "lavender, muffed", colour: "ash_red", pattern: "solid", feet: "muffs" },
  }),
];

function finds(expected, birds = LOFT) {
  for (const [typed, names] of Object.entries(expected)) {
    assert.equal(
      matching(birds, typed)
        .map(({ name }) => name)
        .join(" "),
      names,
      typed,
    );
  }
}

test("a gene is found where it shows, and where it is carried", () => {
  finds({
    "hen dilute": "Zoë Pip",
    dilute: "Henry Zoë Pip",
    carriers: "Henry",
    spread: "Zoë 小白",
    brown: "Pip",
    "ash-red grouse": "小白",
  });
});

test("words match whole, even where no bird has them", () => {
  finds({ hen: "Zoë Pip Pippa", pip: "Pip", bar: "Henry Pippa" });
  finds({ hen: "", hens: "" }, [HENRY]);
});

test("plurals and crosses are found", () => {
  finds({ cocks: "Henry 小白", helmets: "Pip Pippa", cross: "Pippa", crosses: "Pippa" });
});

test("case, accents and punctuation make no difference, and a word may be half typed", () => {
  finds({ " ZOE, ": "Zoë", henr: "Henry", 白: "小白", "dun 012": "Zoë", xyz: "" });
  assert.deepEqual(matching(LOFT, " "), LOFT);
});
