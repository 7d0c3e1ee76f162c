import "./brand.css";

export function Mark() {
  return (
    <span class="mark" aria-hidden="true">
      <i />
      <i />
      <i />
      <i />
    </span>
  );
}

export function Brand() {
  return (
    <a class="brand" href="/">
      <Mark />
      Ten Steps
    </a>
  );
}
