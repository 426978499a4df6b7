// The birds that sit for the pictures. Genes are written as in schema.sql.

/** Each row is a name, a breed, a sex, the genes from the sire and, if they differ, the dam's. */
const FLOCK = [
  ["Bram", "racing_homer", "cock", "++d+++++++", "+++C++++++"],
  ["Hetty", "racing_homer", "hen", "+A++++++++"],
  ["Duchess", "indian_fantail", "hen", "+A++++GrgL"],
  ["Saffron", "jacobin", "hen", "++dTSe+r++"],
  ["Ember", "archangel", "cock", "+++T+++r++"],
  ["Major", "english_pouter", "cock", "+++++++++L"],
  ["Nimbus", "ice_pigeon", "hen", "++++++++gL"],
  ["Sultan", "lahore", "cock", "+++TS+++g+"],
  ["Thimble", "satinette", "hen", "+b+C+++rg+"],
  ["Toffee", "frillback", "cock", "+A+C++++gL"],
  ["Pepper", "nun", "hen", "+++TS++r++"],
  ["Rusty", "birmingham_roller", "cock", "+++C+e++++"],
];

/** Bram's forebears, the oldest first. Each two are the parents of a later one. */
const FOREBEARS = [
  ["Baron", "racing_homer", "cock", "+++C++++++"],
  ["Pearl", "racing_homer", "hen", "++d+++++++"],
  ["Copper", "racing_homer", "cock", "+A+C++++++", "++++++++++"],
  ["Willow", "racing_homer", "hen", "++++++++++"],
  ["Flint", "racing_homer", "cock", "+++CS+++++", "+++C++++++"],
  ["Clover", "racing_homer", "hen", "+b++++++++"],
  ["Frost", "racing_homer", "cock", "++++++G+++", "++++++++++"],
  ["Maple", "racing_homer", "hen", "+A+C++++++"],
  ["Captain", "racing_homer", "cock", "+++C++++++", "++d+++++++"],
  ["Poppy", "racing_homer", "hen", "+A++++++++"],
  ["Slate", "racing_homer", "cock", "+++C++++++", "+b++++++++"],
  ["Misty", "racing_homer", "hen", "++++++G+++", "++++++++++"],
  ["Comet", "racing_homer", "cock", "++d+++++++", "+A++++++++"],
  ["Hazel", "racing_homer", "hen", "+++C++++++"],
];

/** One for each of the other keepers. */
const PRIZE_BIRDS = [
  ["Biscuit", "old_dutch_capuchine", "hen", "+++TSe+r++"],
  ["Admiral", "english_carrier", "cock", "+++TS+++++"],
  ["Dumpling", "modena", "hen", "+A+C++++++"],
  ["Zephyr", "turkish_takla", "cock", "++d++++rgL"],
  ["Bobbin", "norwich_cropper", "cock", "+A++++++++"],
  ["Lace", "english_fantail", "hen", "++d+++++++"],
];

const FIRST_FOREBEAR = 101;
const FIRST_OF_FLOCK = FIRST_FOREBEAR + FOREBEARS.length;
const FIRST_PRIZE_BIRD = FIRST_OF_FLOCK + FLOCK.length;
const STATS = ["speed", "stamina", "navigation", "power", "intelligence"];

export function idOf(name) {
  const place = [...FOREBEARS, ...FLOCK, ...PRIZE_BIRDS].findIndex(([each]) => each === name);
  return String(FIRST_FOREBEAR + place);
}

export const PRIZE_IDS = PRIZE_BIRDS.map(([name]) => idOf(name));

/** SQL for a tame, grown bird, made from a copy of the realm's first. Its stats vary with its id. */
function bird([name, breed, sex, fromSire, fromDam = fromSire], keeper) {
  const id = Number(idOf(name));
  const stats = STATS.map((stat, place) => {
    const potential = 58 + ((id * (7 + 4 * place)) % 23);
    return `${stat}_potential = ${potential}, ${stat} = ${potential - 4 - ((id + place) % 9)}`;
  });
  return `
    UPDATE sitter SET id = ${id}, player_id = ${keeper}, name = '${name}', breed = '${breed}',
      sex = '${sex}', ring = substr(ring, 1, 6) || ${40_000 + id * 37}, ${stats.join(", ")},
      genes_from_sire = '${fromSire}',
      genes_from_dam = '${sex === "hen" ? `---${fromDam.slice(3)}` : fromDam}';
    INSERT INTO birds SELECT * FROM sitter;`;
}

const BRAMS_LINE = `
  INSERT INTO lineage
    SELECT id, 2 * id - ${FIRST_OF_FLOCK + 2}, 2 * id - ${FIRST_OF_FLOCK + 1}, 0 FROM birds
    WHERE id BETWEEN ${idOf("Captain")} AND ${idOf("Bram")};
  UPDATE birds SET origin = 'bred', sire = lineage.sire, dam = lineage.dam
    FROM lineage WHERE bird = id;
  UPDATE birds SET status = 'retired', departed_on_day = 1, chicks = 2
    WHERE id BETWEEN ${FIRST_FOREBEAR} AND ${FIRST_OF_FLOCK - 1};`;

/** SQL that gives the first keeper the flock in place of her founders, and each other a prize bird. */
export const SITTERS = `
  CREATE TEMP TABLE sitter AS SELECT * FROM birds WHERE id = 1;
  DELETE FROM birds WHERE player_id = 1;
  ${[...FOREBEARS, ...FLOCK].map((row) => bird(row, 1)).join("")}
  ${PRIZE_BIRDS.map((row, place) => bird(row, place + 2)).join("")}
  ${BRAMS_LINE}
  UPDATE realm SET last_bird_id = ${FIRST_PRIZE_BIRD + PRIZE_BIRDS.length};`;
