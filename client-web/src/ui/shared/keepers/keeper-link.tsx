import type { Id } from "../../../protocol.gen";

/** A keeper's name, which leads to their loft. A computer's loft or a deleted one has no id. */
export function KeeperLink({ id, name }: { id?: Id; name?: string }) {
  if (!name) {
    return <>a former keeper</>;
  }
  const text = <bdi class="name">{name}</bdi>;
  if (!id) {
    return text;
  }
  return (
    <a class="keeper" href={`#/visit/${id}`} title="Visit the loft">
      {text}
    </a>
  );
}
