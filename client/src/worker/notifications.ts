// Shows what the server pushes, and opens it on a click.
import { isSamePage } from "../push/samePage";
import { leftToRight } from "../text/direction";

declare const self: ServiceWorkerGlobalScope;

/** A browser lets a worker open a tab for only a second or so after the click. */
const ANSWER_MS = 300;

/** Even a push that cannot be read is shown: a browser ends a subscription whose pushes are silent. */
export function showNotification(data: PushMessageData | null): Promise<void> {
  const { title, body, url, tag } = textFieldsOf(data);
  const options = {
    body: body && leftToRight(body),
    tag,
    renotify: Boolean(tag), // Or one that replaces another would make no sound.
    icon: "/static/icon-192.png",
    badge: "/static/badge-96.png",
    data: { url: onThisSite(url) },
  };
  return self.registration.showNotification(leftToRight(title || location.host), options);
}

/** Goes to a tab that has the notification's page, or else opens one. */
export async function openNotification(notification: Notification) {
  notification.close();
  const url = onThisSite(notification.data?.url);
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const addresses = await Promise.all(tabs.map(addressOf));
  const tab = tabs[addresses.findIndex((address) => isSamePage(address, url))];
  // The tab may have closed meanwhile.
  if (!(await tab?.focus().catch(() => null))) await self.clients.openWindow(url);
}

/** A tab's `url` is where it was loaded. The app may have moved on since, so it is asked. */
function addressOf(tab: Client): Promise<string> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    tab.postMessage("address", [port2]);
    setTimeout(() => resolve(tab.url), ANSWER_MS);
  });
}

function textFieldsOf(data: PushMessageData | null): Record<string, string | undefined> {
  try {
    const fields = Object.entries<string>(data?.json());
    return Object.fromEntries(fields.filter(([, value]) => typeof value === "string"));
  } catch {
    return {};
  }
}

/** The whole address, or the home page's in place of any other site's. */
function onThisSite(address = "/"): string {
  const home = `${location.origin}/`;
  try {
    const { href } = new URL(address, home);
    return href.startsWith(home) ? href : home;
  } catch {
    return home;
  }
}
