import { pathTo } from "./routes";
import { useFetch } from "./useFetch";

/** A table's link, and its QR code once that has come. */
export function useInvitation(code: string): { url: string; qr?: string } {
  // The server knows an address that other devices can reach. Failing that, this page's serves.
  const { answer } = useFetch("GET /tables/{code}/invitation", { code });
  return answer ?? { url: `${location.origin}${pathTo("table", { code })}` };
}
