// A word that the macaw says or screams, beside its head.

import { drawing, PAPER } from "./drawings";
import { Mark } from "./marks";

const ROUND = "M26 36H102Q124 36 124 58V74Q124 96 102 96H50L18 120L26 96Q4 96 4 74V58Q4 36 26 36Z";
const JAGGED =
  "M2 46L22 44L20 24L42 36L52 16L66 34L84 18L90 38L114 28L108 46L127 52L118 66L127 82L106 86" +
  "L110 104L86 95L74 112L60 96L44 104L16 122L24 94L3 92L11 78L1 66L10 58Z";

function balloon(outline: string, word: string, pixels: number): Mark {
  const picture = drawing((pen) => {
    pen.fillStyle = PAPER;
    pen.fill(new Path2D(outline));
    pen.fillStyle = "#bf4d28";
    pen.font = pen.font.replace(/\d+px/, "36px");
    pen.fillText(word, 64, 79, 102);
  });
  const mark = new Mark(picture, pixels);
  mark.sprite.center.x = 0;
  return mark;
}

export function greetingBalloon(): Mark {
  return balloon(ROUND, "Hello!", 96);
}

export function screamBalloon(): Mark {
  return balloon(JAGGED, "RAAH!", 104);
}
