// Lists every text of the page that someone could see or hear, hidden or not.
// A link to another language is under that language's own name.
() => {
  const ATTRIBUTES = ["alt", "aria-description", "aria-label", "aria-valuetext", "placeholder", "title"];
  const texts = [document.title];
  for (const element of document.querySelectorAll("body, body *:not(script, noscript, textarea, a[lang])")) {
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    for (const name of ATTRIBUTES) texts.push(element.getAttribute(name) ?? "");
    for (const part of ["::before", "::after"]) {
      texts.push(...(getComputedStyle(element, part).content.match(/"[^"]*"/g) ?? []));
    }
  }
  return texts;
};
