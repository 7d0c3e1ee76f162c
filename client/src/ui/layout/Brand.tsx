import { pathTo } from "../../api/routes";
import { t } from "../../text/catalogue";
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
    <a class="brand" href={pathTo("home")}>
      <Mark />
      {t("site-name")}
    </a>
  );
}
