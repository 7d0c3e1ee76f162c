// Intl knows no en-XA and answers in English. This marks its words, as the catalogue's are marked.
{
  const marked = (text) => text.replace(/[a-z]/gi, "é");
  for (const [owner, name] of [
    [Date.prototype, "toLocaleString"],
    [Intl.RelativeTimeFormat.prototype, "format"],
  ]) {
    const original = owner[name];
    owner[name] = function (...given) {
      return marked(original.apply(this, given));
    };
  }
  const { formatToParts } = Intl.DateTimeFormat.prototype;
  Intl.DateTimeFormat.prototype.formatToParts = function (time) {
    return formatToParts.call(this, time).map(({ type, value }) => ({ type, value: marked(value) }));
  };
  Intl.ListFormat.prototype.format = function (items) {
    const parts = this.formatToParts(items);
    return parts.map(({ type, value }) => (type === "literal" ? marked(value) : value)).join("");
  };
}
