import { type ComponentChildren, Fragment, options } from "preact";
import { isolated } from "../../text/direction";

/** From now on every string in JSX is `isolated`, so no screen can forget to do that for a name. */
export function isolateText() {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { type, props } = vnode;
    const holdsText = (typeof type === "string" || type === Fragment) && props.children;
    if (holdsText && type !== "bdi" && !("dir" in props)) {
      props.children = eachIsolated(props.children);
    }
    next?.(vnode);
  };
}

function eachIsolated(children: ComponentChildren): ComponentChildren {
  if (typeof children === "string") return isolated(children);
  return Array.isArray(children) ? children.map(eachIsolated) : children;
}
