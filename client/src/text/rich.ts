import { type ComponentChildren, Fragment, h, type VNode } from "preact";
import { type Arguments, format, MARK, type MessageId, type Plain } from "./catalogue";

type Tag = (words: ComponentChildren) => ComponentChildren;

export const bold: Tag = (words) => h("b", null, words);

/**
 * A message with elements in it. A variable may be an element, and a tag is drawn by a function:
 * for `{ $name } left. <link>Invite them</link>`, give `{ name: <b>…</b>, link: (words) => <a>…</a> }`.
 */
export function rich<Id extends MessageId>(
  id: Id,
  ...given: Arguments<Id, Plain | VNode, Tag>
): VNode {
  const parameters = (given.at(0) ?? {}) as Record<string, unknown>;
  // Text and markers alternate.
  const pieces = format(id, parameters).split(MARK);

  function readToClosingTag(): VNode {
    const children: ComponentChildren[] = [];
    while (pieces.length > 0) {
      const [text, marker] = pieces.splice(0, 2);
      if (text) children.push(text);
      if (!marker || marker.startsWith("</")) break;
      if (marker.startsWith("<")) {
        children.push((parameters[marker.slice(1, -1)] as Tag)(readToClosingTag()));
      } else children.push(parameters[marker] as VNode);
    }
    return h(Fragment, null, ...children);
  }

  return readToClosingTag();
}
