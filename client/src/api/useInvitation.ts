import { pathTo } from "./routes";
import { sharedLink } from "./sharedLink";
import { useFetch } from "./useFetch";

/** The link to a table, a club or a pad, and its QR code once that has come. */
export function useInvitation(
  to: "table" | "club" | "pad",
  code: string,
): { url: string; qr?: string } {
  // The server knows an address that other devices can reach. Failing that, this page's serves.
  const { answer } = useFetch(`GET /${to}s/{code}/invitation`, { code });
  // A club's code can be replaced, and the last answer is then for the old one.
  const current = answer?.url.endsWith(code) ? answer : null;
  return { url: sharedLink(current?.url ?? pathTo(to, { code })), qr: current?.qr };
}
