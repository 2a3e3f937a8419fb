// Builds the page. A string always becomes text, and never markup.

function built(create, selector, properties, children) {
  const [tag, ...classes] = selector.split(".");
  const node = create(tag || "div");
  for (const [name, value] of Object.entries(properties ?? {})) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  if (classes.length) node.classList.add(...classes);
  return fill(node, children);
}

/** h("p.note", {onclick, title, "--size": 3}, "text", [nodes], condition && node) */
export const h = (selector, properties, ...children) =>
  built((tag) => document.createElement(tag), selector, properties, children);

const inSvg = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
export const svg = (selector, properties, ...children) =>
  built(inSvg, selector, properties, children);

/** Replaces a node's children. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(9).filter((it) => it || it === 0));
  return node;
}

export const button = (label, onclick, properties) =>
  h("button", { type: "button", onclick, ...properties }, label);

/** A list under a heading, or nothing if it is empty. It is built when it first opens. */
export function folded(title, open, selector, items, build) {
  const node = h("details", { open }, h("summary", {}, title));
  node.ontoggle = () => node.children[1] ?? node.append(h(selector, {}, items.map(build)));
  return items.length > 0 && node;
}

/** Hears the keys that are no shortcut, and that no field or dialog takes. */
export function onKeys(hear, signal) {
  const isTaken = (it) => it.target.closest("input, textarea, select, dialog");
  const onkey = (it) => it.altKey || it.ctrlKey || it.metaKey || isTaken(it) || hear(it);
  addEventListener("keydown", onkey, { signal });
}

/** A modal dialog of `content(close)`. It gives what `close` got, or undefined for Esc. */
export function dialog(title, content) {
  return new Promise((resolve) => {
    const node = h("dialog", { "aria-label": title });
    const close = (value) => {
      node.close();
      node.remove();
      resolve(value);
    };
    const cross = button("✕", () => close(), { class: "quiet cross", "aria-label": "Close" });
    node.onclose = () => close();
    document.querySelector("main").append(fill(node, h("h2", {}, title), content(close), cross));
    node.showModal();
  });
}

/** Whether the user agrees to do `deed`. */
export const ask = (question, deed) =>
  dialog(question, (close) =>
    h(".buttons", {}, [
      button("Cancel", () => close(false)),
      button(deed, () => close(true), { class: "primary" }),
    ]),
  );
