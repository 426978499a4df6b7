// The names and icons of what the hedgehog finds.

import {
  CircleDot,
  Feather,
  Gem,
  KeyRound,
  Leaf,
  type LucideIcon,
  Nut,
  Snail,
  TreePine,
} from "lucide-preact";
import type { Find } from "../../../protocol.gen";
import { counted, listed, withArticle } from "../../text/wording";

export const FINDS: Record<Find, { name: string; plural?: string; Icon: LucideIcon }> = {
  leaf: { name: "leaf", plural: "leaves", Icon: Leaf },
  acorn: { name: "acorn", Icon: Nut },
  pinecone: { name: "pine cone", Icon: TreePine },
  feather: { name: "feather", Icon: Feather },
  snail_shell: { name: "snail shell", Icon: Snail },
  marble: { name: "marble", Icon: CircleDot },
  old_key: { name: "old key", Icon: KeyRound },
  locket: { name: "locket", Icon: Gem },
};

export function haulInWords(haul: Find[]): string {
  const words = [...new Set(haul)].map((find) => {
    const { name, plural } = FINDS[find];
    const { length } = haul.filter((other) => other === find);
    return length > 1 ? counted(length, name, plural) : withArticle(name);
  });
  return listed(words);
}
