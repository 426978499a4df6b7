// Birds drawn from a neighbour's kit, without the mix that would draw them.

const FROZEN = `name, ring, breed, sex, is_cross, blood, genes_from_sire, genes_from_dam, show_quality,
  type, speed, stamina, navigation, power, intelligence, speed_potential, stamina_potential,
  navigation_potential, power_potential, intelligence_potential`;

const LOFTS_AGREE = `
  UPDATE lofts SET (drawn_bird, holds_caught_bird, rings) = (
    SELECT coalesce(max(id * (stage = 'waiting')), 0), coalesce(max(stage = 'caught'), 0),
           count(*) FILTER (WHERE stage NOT IN ('waiting', 'at_trap'))
    FROM drawn_birds WHERE player_id = lofts.player_id)`;

/**
 * SQL that gives the winner a copy of the bird, with the realm's next id. With a `townsperson`, the
 * copy is of a computer's bird that is just like it.
 */
export function drawnBy(winner, bird, stage = "waiting", townsperson = undefined) {
  const whose = townsperson ? `NULL, '${townsperson}', NULL` : "player_id, NULL, birds.id";
  return `UPDATE realm SET last_bird_id = last_bird_id + 1;
    INSERT INTO drawn_birds (id, player_id, stage, mix, roof, keeper_id, townsperson, real_bird, ${FROZEN})
      SELECT last_bird_id, ${winner}, '${stage}', last_bird_id, last_bird_id % 8, ${whose}, ${FROZEN}
      FROM birds, realm WHERE birds.id = ${bird};
    ${LOFTS_AGREE} WHERE player_id = ${winner};`;
}

/** SQL that has every drawn bird that waits feeding under the Trap, where a pull catches it. */
export const DRAWN_UNDER_THE_TRAP = `
  INSERT INTO attempts
    SELECT player_id, drawn_bird, 0, 0, 0, 3, 10, 'feeding', 'feeding', 1 FROM lofts WHERE drawn_bird;
  UPDATE drawn_birds SET stage = 'at_trap' WHERE stage = 'waiting';
  ${LOFTS_AGREE};`;

export async function drawnAt(tab) {
  return (await tab.play("drawn.read")).result.drawn;
}

export async function wallOf(tab, fields = {}) {
  return (await tab.play("rings.read", fields)).result.rings;
}
